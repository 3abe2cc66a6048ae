package aoc.internal.programs.adopt;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages whose days can be found, and how to tell what a source in each does. */
enum Language {
  JAVA("java", "\\bvoid\\s+main\\s*\\(", "\\bargs\\s*(\\[\\s*\\w|\\.length)|\\(\\s*args\\s*\\)"),
  KOTLIN("kt", "\\bfun\\s+main\\s*\\(", "\\bargs\\s*[\\[.]"),
  PYTHON(
      "py",
      "\\bprint\\b|stdout|__main__|(?m)^[\\w.]+\\(",
      "\\bargv\\b|argparse|fileinput|\\bclick\\b|\\btyper\\b"),
  JAVASCRIPT("[mc]?js", "console\\.|stdout|(?m)^(await )?[\\w.]+\\(", "\\bargv\\b|yargs"),
  C("c", "\\bmain\\s*\\(", "\\bargv\\s*\\[\\s*\\w|\\(\\s*argc"),
  CPP("cc|cpp|cxx", "\\bmain\\s*\\(", "\\bargv\\s*\\[\\s*\\w|\\(\\s*argc");

  private final Pattern fileName;
  private final Pattern entryPoint;
  private final Pattern arguments;

  Language(String extensions, String entryPoint, String arguments) {
    this.fileName = Pattern.compile(".*\\.(" + extensions + ")");
    this.entryPoint = Pattern.compile(entryPoint);
    this.arguments = Pattern.compile(arguments);
  }

  static Optional<Language> of(String file) {
    return Stream.of(values()).filter(each -> each.fileName.matcher(file).matches()).findFirst();
  }

  boolean canStart(String code) {
    return entryPoint.matcher(code).find();
  }

  boolean readsArguments(String code) {
    return arguments.matcher(code).find();
  }

  boolean runsOnJvm() {
    return this == JAVA || this == KOTLIN;
  }
}
