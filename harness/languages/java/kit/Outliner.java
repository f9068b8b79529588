package memolab;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;

/** Finds and compiles the attempts in a file: see harness/languages/runtime.hpp. */
public final class Outliner {
  /** In an attempt's folder: the name of its class. */
  static final String CLASS_FILE = "class";

  private static final int MOST_COMPILES = 6;
  private static final String SUPPLIED =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      + "import java.math.*; import memolab.supplied.*; ";

  private Outliner() {}

  public static void main(String[] words) throws IOException {
    if (words[0].equals("--probe")) {
      ProbeInserter.build(Path.of("attempt" + words[1]), Path.of("probed" + words[1]));
      return;
    }
    List<String> methods = List.of(words);
    String source = Files.readString(Path.of("source"));
    if (words[0].equals("--program"))
      source = source.replace("System.exit(", "memolab.Program.exit(");
    boolean parses = new Excerpt(source).errors.isEmpty();
    String code = source.replaceAll("(?m)^[ \t]*package +[^\\s;]+ *;", "");
    source = SUPPLIED + (parses ? code : withImportsFirst(code));
    Excerpt whole = new Excerpt(source);
    boolean lacksClass = false;
    if (!whole.errors.isEmpty() || whole.hasImplicitClass()) {
      Excerpt wrapped = new Excerpt(inAClass(whole));
      lacksClass = wrapped.errors.isEmpty()
          && Attempt.allIn(wrapped.unit, methods).stream().anyMatch(a -> a.classes().size() == 1);
      if (!lacksClass) {
        sayErrors(whole);
        return;
      }
      whole = wrapped;
    }
    int count = Attempt.allIn(whole.unit, methods).size();
    for (int i = 0; i < count; i++) {
      build(new Excerpt(whole.text.toString()), methods, i);
      if (lacksClass)
        say("note", "It has no class, so it was put into one.");
    }
  }

  /** Several attempts, or several files, may each bring their imports. */
  private static String withImportsFirst(String source) {
    Pattern imports = Pattern.compile("(?m)^[ \t]*import +(static +)?[\\w.*]+ *;");
    String all =
        imports.matcher(source).results().map(MatchResult::group).collect(Collectors.joining());
    return all + imports.matcher(source).replaceAll("");
  }

  private static String inAClass(Excerpt excerpt) {
    int at = excerpt.unit.getImports().stream().mapToInt(excerpt::end).max().orElse(0);
    String opening = " class " + Attempt.USUAL_CLASS + " { ";
    return new StringBuilder(excerpt.text).insert(at, opening).append("\n}").toString();
  }

  private static void build(Excerpt excerpt, List<String> methods, int index) throws IOException {
    List<Attempt> all = Attempt.allIn(excerpt.unit, methods);
    Attempt own = all.get(index);
    say("attempt", excerpt.lineAt(excerpt.start(own.type())), own.name(), own.method());
    for (Attempt other : all) {
      if (other.type() != own.type() && other.binaryName().equals(own.binaryName())) {
        excerpt.leaveOut(other.type());
      }
    }
    Path folder = Path.of("attempt" + (index + 1));
    Trimmer trimmer = new Trimmer(excerpt, own);
    for (int round = 1; !excerpt.compile(folder); round++) {
      if (round == MOST_COMPILES || !trimmer.trim()) {
        sayErrors(excerpt);
        return;
      }
    }
    Files.writeString(folder.resolve(CLASS_FILE), own.binaryName());
    Files.writeString(folder.resolve("source"), excerpt.text);
    if (!own.name().equals(Attempt.USUAL_CLASS)) {
      say("note", "This is the class " + own.name() + "; LeetCode calls Solution.");
    }
    if (!trimmer.leftOut.isEmpty())
      say("note", "Left out: " + String.join("; ", trimmer.leftOut) + ".");
    if (trimmer.lostFaultyCode)
      say("trimmed");
    for (ClassTree type : own.classes()) sayStaticFields(excerpt, type);
  }

  private static void sayStaticFields(Excerpt excerpt, ClassTree type) {
    for (Tree member : type.getMembers()) {
      if (!(member instanceof VariableTree field))
        continue;
      Set<Modifier> flags = field.getModifiers().getFlags();
      boolean isConstant =
          flags.contains(Modifier.FINAL) && field.getType().getKind() == Tree.Kind.PRIMITIVE_TYPE;
      if (flags.contains(Modifier.STATIC) && !isConstant) {
        say("state", "the static field " + field.getName(), excerpt.lineAt(excerpt.start(field)));
      }
    }
  }

  private static void sayErrors(Excerpt excerpt) {
    for (Diagnostic<?> error : excerpt.errors) {
      String message = error.getMessage(Locale.ROOT).replaceAll("\n *location:.*", "");
      message = message.replaceAll("\n *symbol: *", ": ").replaceAll("\\s+", " ");
      say("error", Math.max(error.getLineNumber(), 0), message);
    }
  }

  private static void say(String kind, Object... values) {
    System.out.print(Wire.line(kind, values));
  }
}
