package memolab;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Leaves out what keeps a file from compiling, if the attempt can't be using it. */
final class Trimmer {
  final Set<String> leftOut = new LinkedHashSet<>();
  boolean lostFaultyCode;

  private final Excerpt excerpt;
  private final Attempt attempt;
  private boolean lostASupertype = false;

  Trimmer(Excerpt excerpt, Attempt attempt) {
    this.excerpt = excerpt;
    this.attempt = attempt;
  }

  /** Whether anything changed. */
  boolean trim() {
    String before = excerpt.text.toString();
    leaveOutWhatIsMissing();
    if (before.contentEquals(excerpt.text))
      leaveOutUnusedCode();
    return !before.contentEquals(excerpt.text);
  }

  private void leaveOutWhatIsMissing() {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitImport(ImportTree tree, Void none) {
        if (excerpt.holdsAnError(tree)) {
          excerpt.leaveOut(tree);
          leftOut.add("the import of " + tree.getQualifiedIdentifier());
        }
        return null;
      }

      @Override
      public Void visitAnnotation(AnnotationTree tree, Void none) {
        boolean overrides = tree.getAnnotationType().toString().equals("Override");
        if (overrides ? lostASupertype : excerpt.holdsAnError(tree))
          excerpt.leaveOut(tree);
        return null;
      }

      @Override
      public Void visitClass(ClassTree tree, Void none) {
        leaveOutMissing("implements", tree.getImplementsClause());
        Tree base = tree.getExtendsClause();
        if (base != null)
          leaveOutMissing("extends", List.of(base));
        return super.visitClass(tree, none);
      }
    }.scan(excerpt.unit, null);
  }

  private void leaveOutMissing(String keyword, List<? extends Tree> types) {
    if (types.stream().noneMatch(excerpt::holdsAnError))
      return;
    int start = excerpt.text.lastIndexOf(keyword, excerpt.start(types.get(0)));
    if (start < 0)
      return;
    excerpt.leaveOut(start, excerpt.end(types.get(types.size() - 1)));
    leftOut.add("`" + keyword + " " + types + "`, which the file does not define");
    lostASupertype = true;
  }

  private void leaveOutUnusedCode() {
    List<Tree> unused = new ArrayList<>(excerpt.unit.getTypeDecls());
    for (ClassTree around : attempt.classes()) unused.addAll(around.getMembers());
    unused.removeAll(attempt.classes());
    unused.removeIf(tree -> excerpt.end(tree) < 0 || excerpt.isLeftOut(tree));
    Set<String> needed = new HashSet<>(Set.of(attempt.method(), "<init>", ""));
    for (ClassTree around : attempt.classes()) {
      addNames(around.getExtendsClause(), needed);
      around.getImplementsClause().forEach(type -> addNames(type, needed));
    }
    for (boolean grew = true; grew;) {
      grew = false;
      for (Tree tree : List.copyOf(unused)) {
        // A field's initialiser runs whether or not anything names it.
        boolean runs = tree instanceof VariableTree && !excerpt.holdsAnError(tree);
        if (runs || needed.contains(nameOf(tree))) {
          addNames(tree, needed);
          grew = unused.remove(tree);
        }
      }
    }
    if (unused.stream().noneMatch(excerpt::holdsAnError))
      return;
    lostFaultyCode = true;
    for (Tree tree : unused) {
      if (excerpt.holdsAnError(tree))
        leftOut.add(nameOf(tree) + ", which is unused and does not compile");
      excerpt.leaveOut(tree);
    }
  }

  private static String nameOf(Tree tree) {
    if (tree instanceof ClassTree type)
      return type.getSimpleName().toString();
    if (tree instanceof MethodTree method)
      return method.getName().toString();
    return tree instanceof VariableTree field ? field.getName().toString() : "";
  }

  /** Adds every name that the tree mentions. */
  static void addNames(Tree tree, Set<String> names) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree node, Void none) {
        if (node instanceof IdentifierTree plain)
          names.add(plain.getName().toString());
        if (node instanceof MemberSelectTree member)
          names.add(member.getIdentifier().toString());
        if (node instanceof MemberReferenceTree method)
          names.add(method.getName().toString());
        return super.scan(node, none);
      }
    }.scan(tree, null);
  }
}
