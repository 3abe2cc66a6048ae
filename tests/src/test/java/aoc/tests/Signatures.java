package aoc.tests;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Describes types as facts, one to a line, on which compiled or source code may rely:
 *
 * <pre>
 * aoc.api.Solver is an interface
 * aoc.api.Solver has public aoc.api.Answer part1(aoc.api.Input)
 * aoc.api.Solver demands part1(aoc.api.Input)
 * </pre>
 *
 * A change is compatible if it loses no fact, and adds no "demands" to a type that existed.
 */
final class Signatures {
  static final String DEMANDS = " demands ";

  private Signatures() {}

  /** The facts of every promised package on the class path. */
  static Set<String> ofPromisedPackages() {
    Set<String> facts = new TreeSet<>();
    new ClassFileImporter()
        .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("aoc").stream()
            .filter(type -> !type.getPackageName().matches("aoc\\.(internal\\.|year).*"))
            .map(JavaClass::reflect)
            .filter(Signatures::isVisible)
            .forEach(type -> of(type).forEach(facts::add));
    return facts;
  }

  static List<String> of(Class<?> type) {
    return Stream.of(kind(type), supertypes(type), members(type), demands(type))
        .flatMap(facts -> facts)
        .map(fact -> type.getName() + fact)
        .distinct()
        .toList();
  }

  private static Stream<String> kind(Class<?> type) {
    String kind =
        type.isInterface()
            ? "an interface"
            : type.isEnum() ? "an enum" : type.isRecord() ? "a record" : "a class";
    return Stream.of(
            " is " + kind + variables(type.getTypeParameters()),
            isOpen(type) ? " can be extended" : "",
            Modifier.isAbstract(type.getModifiers()) || type.isEnum() ? "" : " is not abstract")
        .filter(fact -> !fact.isEmpty());
  }

  private static Stream<String> supertypes(Class<?> type) {
    return Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()),
            Arrays.stream(type.getGenericInterfaces()))
        .filter(parent -> parent != Object.class)
        .map(parent -> " extends " + parent.getTypeName());
  }

  private static Stream<String> members(Class<?> type) {
    return Stream.of(type.getDeclaredConstructors(), type.getDeclaredFields(), methods(type))
        .<Member>flatMap(Arrays::stream)
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
        .filter(member -> !member.getDeclaringClass().getName().startsWith("java."))
        .map(member -> " has " + modifiers(type, member) + " " + describe(member))
        .filter(fact -> !fact.matches(".* (toString\\(|hashCode\\(|equals\\(java.lang.Object)\\)"));
  }

  /** The methods that a subclass must write. */
  private static Stream<String> demands(Class<?> type) {
    return Arrays.stream(methods(type))
        .filter(method -> isOpen(type) && Modifier.isAbstract(method.getModifiers()))
        .map(method -> DEMANDS + method.getName() + parameters(method));
  }

  private static Method[] methods(Class<?> type) {
    return Stream.of(type.getMethods(), type.getDeclaredMethods())
        .flatMap(Arrays::stream)
        .toArray(Method[]::new);
  }

  private static String modifiers(Class<?> type, Member member) {
    int relevant = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC;
    return Modifier.toString(
        member.getModifiers() & (isOpen(type) ? relevant | Modifier.FINAL : relevant));
  }

  private static String describe(Member member) {
    if (member instanceof Field field) {
      return field.getGenericType().getTypeName() + " " + field.getName();
    }
    Executable code = (Executable) member;
    String name =
        code instanceof Constructor<?>
            ? "new"
            : ((Method) code).getGenericReturnType().getTypeName() + " " + code.getName();
    Type[] thrown = code.getGenericExceptionTypes();
    return name
        + parameters(code)
        + variables(code.getTypeParameters())
        + (thrown.length == 0 ? "" : " throws " + names(thrown));
  }

  private static String parameters(Executable code) {
    return "(" + names(code.getGenericParameterTypes()) + (code.isVarArgs() ? "...)" : ")");
  }

  private static String variables(TypeVariable<?>[] variables) {
    return Arrays.stream(variables)
        .map(each -> " <" + each + " extends " + names(each.getBounds()) + ">")
        .collect(joining());
  }

  private static String names(Type[] types) {
    return Arrays.stream(types).map(Type::getTypeName).collect(joining(", "));
  }

  private static boolean isOpen(Class<?> type) {
    return !Modifier.isFinal(type.getModifiers()) && !type.isSealed() && !type.isEnum();
  }

  private static boolean isVisible(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
        .allMatch(each -> isVisible(each.getModifiers()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
