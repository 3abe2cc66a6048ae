package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Rust: a program of a {@link Crate}, or a lone file. */
final class Rust implements Language {
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(?m)^(?:pub(?:\\(crate\\))? )?fn (?<name>\\w+)(?:<[^(]*>)?\\((?<parameters>[^{]*?)\\)\\s*(?:->|\\{)");

  private static final String DRIVER =
      """
      %sfn main() {
          let mut text = String::new();
          std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
      %s}
      """;

  @Override
  public Looks looks() {
    return new Looks(
        "Rust",
        "cargo, or rustc",
        "rs",
        "\\bfn\\s+main\\s*\\(|(?m)^(\\w+::)*(solution|main|aoc_main)!",
        "\\bargs\\(\\)|\\bclap\\b|structopt|pico_args|\\bargh\\b");
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    List<String> alone =
        List.of(
            "rustc",
            "-O",
            "--edition=2021",
            "--crate-name=day",
            day.named(entry),
            "-o",
            "{build}/program");
    return List.of(
        Crate.of(day.tree(), entry)
            .map(crate -> crate.built(day, entry))
            .orElseGet(() -> day.built(entry, List.of(alone), "program")));
  }

  @Override
  public List<Call> calls(DayFile day) {
    if (looks().canStart(day.code())) {
      return driven(day, day.path(), "", "");
    }
    Optional<Crate> crate = Crate.of(day.tree(), day.path());
    if (crate.isEmpty() || !day.path().startsWith(crate.get().file("src") + "/")) {
      return List.of();
    }
    // "src/y2020/day01/mod.rs" is the module "y2020::day01::", and "src/lib.rs" the crate's own.
    String inSources = day.path().substring(crate.get().file("src").length() + 1);
    String module =
        inSources
            .replaceFirst("((^|/)(mod|lib))?\\.rs$", "/")
            .replaceFirst("^/", "")
            .replace("/", "::");
    String top = "(?s).*\\bmod " + Pattern.quote(module.replaceFirst("::.*", "")) + "\\b.*";
    String main = crate.get().file("src/main.rs");
    if (module.isEmpty() || day.tree().code(crate.get().file("src/lib.rs")).matches(top)) {
      return driven(
          day,
          crate.get().file("src/bin/aoc_driver.rs"),
          "",
          crate.get().library() + "::" + module);
    }
    // Many keep only today's module switched on, and one in a folder may be private.
    boolean isInReach =
        day.tree().code(main).matches(top)
            && (!inSources.replace("/mod.rs", "").contains("/")
                || day.code().contains("super::")
                || day.code().contains("impl "));
    return isInReach
        ? driven(day, main, "", module)
        : driven(day, main, "#[path = \"" + inSources + "\"]\nmod aoc_day;\n", "aoc_day::");
  }

  /** Adds a {@code main} to {@code file}, which calls the functions in a module. */
  private List<Call> driven(DayFile day, String file, String declaration, String module) {
    Functions functions = new Functions(day.code(), FUNCTION);
    StringBuilder body = new StringBuilder();
    functions
        .toDrive()
        .forEach(
            (label, part) ->
                argument(part)
                    .filter(given -> !takesParsed(functions, part))
                    .or(() -> parsed(day, functions, part, module))
                    .ifPresent(
                        given ->
                            body.append(
                                "    println!(\"%s: {:?}\", %s%s(%s));\n"
                                    .formatted(label, module, part.name(), given))));
    if (body.isEmpty()) {
      return List.of();
    }
    Recipe recipe =
        programs(day, file)
            .get(0)
            .with(Setting.DRIVER_FILE, file)
            .with(Setting.DRIVER, DRIVER.formatted(declaration, body));
    return List.of(new Call(recipe, 0));
  }

  /**
   * A list of strings may be the lines, but where there is a parser, it is more likely its work.
   */
  private static boolean takesParsed(Functions functions, Functions.Heading part) {
    return functions.preparing().flatMap(Rust::argument).isPresent()
        && part.parameters().matches("(?s).*[\\[<].*");
  }

  private static Optional<String> parsed(
      DayFile day, Functions functions, Functions.Heading part, String module) {
    String borrow =
        typeOf(part).startsWith("&mut") ? "&mut " : typeOf(part).startsWith("&") ? "&" : "";
    return functions
        .preparing()
        .flatMap(
            parser -> {
              String mayFail =
                  "(?s).*fn " + parser.name() + "\\b[^{]*->\\s*(\\w+::)*(Result|Option)<.*";
              String unwrap = day.code().matches(mayFail) ? ".unwrap()" : "";
              return argument(parser)
                  .map(given -> borrow + module + parser.name() + "(" + given + ")" + unwrap);
            });
  }

  private static Optional<String> argument(Functions.Heading function) {
    return Optional.ofNullable(
        switch (typeOf(function)) {
          case "" -> "";
          case "&str", "&String" -> "&text";
          case "String" -> "text.clone()";
          case "&[u8]" -> "text.as_bytes()";
          case "Vec<&str>", "Vec<String>" -> "text.lines().map(Into::into).collect()";
          case "&[&str]", "&Vec<&str>" -> "&text.lines().collect::<Vec<_>>()";
          case "&[String]", "&Vec<String>" -> "&text.lines().map(String::from).collect::<Vec<_>>()";
          default -> null;
        });
  }

  /** Of its parameter, without lifetimes and spaces. */
  private static String typeOf(Functions.Heading function) {
    return function.parameters().replaceFirst("^[^:]*:", "").replaceAll("'\\w+|\\s|,$", "");
  }
}
