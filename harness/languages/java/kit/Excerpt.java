package memolab;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A parsed text, of which parts can be left out while every other keeps its place. */
final class Excerpt {
  static final String FILE = "Solution.java";

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      COMPILER.getStandardFileManager(null, null, null);

  final StringBuilder text;
  final CompilationUnitTree unit;
  final List<Diagnostic<?>> errors = new ArrayList<>();
  private final SourcePositions positions;

  Excerpt(String source) throws IOException {
    text = new StringBuilder(source);
    JavacTask task = task(Path.of("."));
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
  }

  /** Whether it compiled; if not, errors says why. */
  boolean compile(Path folder) throws IOException {
    errors.clear();
    boolean compiled = task(Files.createDirectories(folder)).call();
    for (Diagnostic<?> error : errors) {
      if (error.getCode().equals("compiler.err.class.cant.write"))
        throw new IOException(error.getMessage(null));
    }
    return compiled;
  }

  private JavacTask task(Path folder) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("text:///" + FILE), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return text.toString();
          }

          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info"); // A public class may have any name.
          }
        };
    return (JavacTask) COMPILER.getTask(null, FILES,
        found
        -> {
          if (found.getKind() == Diagnostic.Kind.ERROR)
            errors.add(found);
        },
        List.of("-proc:none", "-g", "-XDstringConcat=inline", "-d", folder.toString()), null,
        List.of(file));
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  int lineAt(int position) {
    return (int) unit.getLineMap().getLineNumber(position);
  }

  /** From Java 25 on, a method outside any class parses: into a class that has no end. */
  boolean hasImplicitClass() {
    return unit.getTypeDecls().stream().anyMatch(type -> end(type) == Diagnostic.NOPOS);
  }

  boolean holdsAnError(Tree tree) {
    return errors.stream().anyMatch(
        e -> start(tree) <= e.getPosition() && e.getPosition() < end(tree));
  }

  boolean isLeftOut(Tree tree) {
    return text.substring(start(tree), end(tree)).isBlank();
  }

  void leaveOut(Tree tree) {
    leaveOut(start(tree), end(tree));
  }

  void leaveOut(int start, int end) {
    for (int i = start; i < end; i++) {
      if (text.charAt(i) != '\n')
        text.setCharAt(i, ' ');
    }
  }
}
