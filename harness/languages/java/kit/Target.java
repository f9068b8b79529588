package memolab;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/** A compiled attempt's method, and how to make a fresh object to call it on. */
final class Target {
  final Method method;
  private final Class<?> owner;

  Target(Path folder, String name, int arguments) throws Exception {
    ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    owner = Class.forName(Files.readString(folder.resolve(Outliner.CLASS_FILE)), false, loader);
    Method found = null;
    for (Class<?> type = owner; type != null && found == null; type = type.getSuperclass()) {
      for (Method one : type.getDeclaredMethods()) {
        if (one.getName().equals(name) && one.getParameterCount() == arguments
            && (found == null || rank(one) > rank(found)))
          found = one;
      }
    }
    if (found == null)
      throw new NoSuchMethodException("no " + name + " has the right number of parameters");
    method = found;
    method.setAccessible(true);
  }

  /** Of overloads, a caller with plain numbers would reach a public one that takes ints. */
  private static int rank(Method method) {
    int rank = Modifier.isPublic(method.getModifiers()) ? 100 : 0;
    for (Class<?> type : method.getParameterTypes()) {
      if (type == int.class || type == int[].class || type == String.class)
        rank++;
    }
    return rank;
  }

  Object call(Object[] arguments) throws ReflectiveOperationException {
    return method.invoke(isStatic() ? null : fresh(owner), arguments);
  }

  /** From a long to a long, in a form that the compiler can inline. */
  MethodHandle handle() throws ReflectiveOperationException {
    MethodHandle call = MethodHandles.lookup().unreflect(method);
    if (!isStatic()) {
      MethodType makes = MethodType.methodType(method.getDeclaringClass());
      call = MethodHandles.collectArguments(call, 0, maker(owner).asType(makes));
    }
    return MethodHandles.explicitCastArguments(call, MethodType.methodType(long.class, long.class));
  }

  private boolean isStatic() {
    return Modifier.isStatic(method.getModifiers());
  }

  /** An inner class needs an object of the class around it. */
  private static Constructor<?> constructorOf(Class<?> type) throws NoSuchMethodException {
    Constructor<?> constructor = type.isMemberClass() && !Modifier.isStatic(type.getModifiers())
        ? type.getDeclaredConstructor(type.getEnclosingClass())
        : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor;
  }

  private static Object fresh(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = constructorOf(type);
    return constructor.getParameterCount() == 0
        ? constructor.newInstance()
        : constructor.newInstance(fresh(type.getEnclosingClass()));
  }

  private static MethodHandle maker(Class<?> type) throws ReflectiveOperationException {
    MethodHandle make = MethodHandles.lookup().unreflectConstructor(constructorOf(type));
    return make.type().parameterCount() == 0
        ? make
        : MethodHandles.collectArguments(make, 0, maker(type.getEnclosingClass()));
  }
}
