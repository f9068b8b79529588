package memolab;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** A class that has or inherits a problem's method, with the classes around it first. */
record Attempt(List<ClassTree> classes, String method) {
  static final String USUAL_CLASS = "Solution";

  ClassTree type() {
    return classes.get(classes.size() - 1);
  }

  String name() {
    return type().getSimpleName().toString();
  }

  String binaryName() {
    return classes.stream().map(ClassTree::getSimpleName).collect(Collectors.joining("$"));
  }

  static List<Attempt> allIn(CompilationUnitTree unit, List<String> methods) {
    List<Attempt> all = new ArrayList<>();
    search(unit.getTypeDecls(), List.of(), methods, all);
    // A base, a helper or a test of the usual class is not an attempt.
    Set<String> serving = new HashSet<>();
    for (Attempt one : all) {
      if (one.name().equals(USUAL_CLASS))
        Trimmer.addNames(one.type(), serving);
    }
    serving.remove(USUAL_CLASS);
    all.removeIf(one
        -> serving.contains(one.name())
            || one.type().getModifiers().getFlags().contains(Modifier.ABSTRACT));
    return all;
  }

  private static void search(
      List<? extends Tree> trees, List<ClassTree> around, List<String> methods, List<Attempt> all) {
    for (Tree tree : trees) {
      if (tree.getKind() != Tree.Kind.CLASS)
        continue;
      ClassTree type = (ClassTree) tree;
      List<ClassTree> classes = new ArrayList<>(around);
      classes.add(type);
      String base = String.valueOf(type.getExtendsClause());
      for (String method : methods) {
        if (type.getMembers().stream().anyMatch(member -> defines(member, method))
            || all.stream().anyMatch(one -> one.method.equals(method) && one.name().equals(base))) {
          all.add(new Attempt(classes, method));
        }
      }
      search(type.getMembers(), classes, methods, all);
    }
  }

  /** A test may have the method's name, but takes no argument. */
  private static boolean defines(Tree member, String name) {
    return member instanceof MethodTree method && method.getName().contentEquals(name)
        && method.getBody() != null && !method.getParameters().isEmpty();
  }
}
