package memolab;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Makes each method tell Probe when it is entered and what it returns. */
final class ProbeInserter extends TreeScanner<Void, Boolean> {
  private final Excerpt excerpt;
  private final Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());

  private final Set<Tree> loopBodies = new HashSet<>();

  private ProbeInserter(Excerpt excerpt) {
    this.excerpt = excerpt;
  }

  static void build(Path attempt, Path folder) throws IOException {
    Excerpt excerpt = new Excerpt(Files.readString(attempt.resolve("source")));
    ProbeInserter inserter = new ProbeInserter(excerpt);
    inserter.scan(excerpt.unit, false);
    inserter.insertions.forEach(excerpt.text::insert);
    if (!excerpt.compile(folder))
      throw new IOException(excerpt.errors.get(0).getMessage(null));
    Files.copy(attempt.resolve(Outliner.CLASS_FILE), folder.resolve(Outliner.CLASS_FILE),
        StandardCopyOption.REPLACE_EXISTING);
  }

  private void insert(int position, String code) {
    insertions.merge(position, code, String::concat);
  }

  @Override
  public Void visitMethod(MethodTree method, Boolean inMethod) {
    Tree type = method.getReturnType();
    if (type == null || method.getBody() == null)
      return super.visitMethod(method, false);
    List<String> names = method.getParameters().stream().map(p -> p.getName().toString()).toList();
    String result = type + " $result = null";
    if (type instanceof PrimitiveTypeTree plain) {
      result = switch (plain.getPrimitiveTypeKind()) {
            case VOID -> "Object $result = memolab.Probe.NOTHING";
            case BOOLEAN -> "boolean $result = false";
            default -> type + " $result = 0";
          };
    }
    insert(
        excerpt.start(method.getBody()) + 1,
        String.format(
            "memolab.Probe $probe = memolab.Probe.of(\"%d %s %s\"); long $number = $probe.enter();"
                + " if ($probe.records($number)) $probe.record(new Object[] {%s}); %s; Object $key = null; try {",
            excerpt.lineAt(excerpt.start(type)),
            method.getName(),
            String.join(" ", names),
            String.join(", ", names),
            result));
    if (!type.toString().equals("void")) {
      insert(excerpt.start(method.getBody()) + 1,
          String.format("if ($probe.remembers()) $key = memolab.Probe.keyOf(new Object[] {%s});"
                  + " if ($key != null && $probe.knows($key)) return $result = (%s) memolab.Probe.recall($key);",
              String.join(", ", names), type));
    }
    super.visitMethod(method, true);
    insert(
        excerpt.end(method.getBody()) - 1,
        "} finally { if ($key != null) memolab.Probe.keep($key, $result); if ($probe.leave($number)) $probe.recordReturn($result); }");
    return null;
  }

  /** Makes the body of each loop count its turns. */
  @Override
  public Void scan(Tree tree, Boolean inMethod) {
    if (tree instanceof ForLoopTree loop)
      loopBodies.add(loop.getStatement());
    if (tree instanceof EnhancedForLoopTree loop)
      loopBodies.add(loop.getStatement());
    if (tree instanceof WhileLoopTree loop)
      loopBodies.add(loop.getStatement());
    if (tree instanceof DoWhileLoopTree loop)
      loopBodies.add(loop.getStatement());
    if (!loopBodies.contains(tree))
      return super.scan(tree, inMethod);
    return wrap("{ memolab.Probe.step(); ", tree, " }", () -> super.scan(tree, inMethod));
  }

  private Void wrap(String before, Tree tree, String after, Runnable scanInside) {
    insert(excerpt.start(tree), before);
    scanInside.run();
    insert(excerpt.end(tree), after);
    return null;
  }

  /** The library's work on heaps and trees, and in sorting, is charged for. */
  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Boolean inMethod) {
    if (call.getMethodSelect() instanceof MemberSelectTree select
        && select.getExpression() instanceof IdentifierTree owner) {
      String name = select.getIdentifier().toString();
      boolean isObject = owner.toString().matches("(?!super$|this$)[a-z].*");
      if (name.equals("sort") && owner.toString().matches("Arrays|Collections")) {
        Tree items = call.getArguments().get(0);
        wrap("memolab.Probe.sorted(", items, ")", () -> scan(items, inMethod));
        return scan(call.getArguments().subList(1, call.getArguments().size()), inMethod);
      }
      if (isObject && name.matches("sort|add|offer|poll.*|remove|put|get.*|contains.*|merge|floor.*|ceiling.*"))
        wrap(name.equals("sort") ? "memolab.Probe.sorted(" : "memolab.Probe.used(", owner, ")", () -> {});
      }
      return super.visitMethodInvocation(call, inMethod);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean inMethod) {
      return super.visitLambdaExpression(lambda, false);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Boolean inMethod) {
      Tree value = statement.getExpression();
      if (inMethod && value != null)
        insert(excerpt.start(value), " $result = ");
      return super.visitReturn(statement, inMethod);
    }
  }
