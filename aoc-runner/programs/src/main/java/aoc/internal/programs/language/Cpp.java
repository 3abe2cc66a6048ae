package aoc.internal.programs.language;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C++. A day without a {@code main} is called by a driver that includes its source. */
final class Cpp implements Language {
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(?m)^[\\w:<>*& ]+[ *&](?:\\w+::)*(?<name>\\w+)\\s*\\((?<parameters>[^()]*)\\)\\s*(?:const\\s*)?\\{");

  /** A helper that ends the program unless a result equals the stored answer, which no copy has. */
  private static final Pattern SELF_CHECK =
      Pattern.compile(
          "(?i)\\bvoid\\s+((?:verify|check|assert|expect)_?(?:result|answer|solution)s?)\\s*\\(");

  private static final String DRIVER =
      """
      #include <algorithm>
      #include <cstdint>
      #include <iostream>
      #include <iterator>
      #include <sstream>
      #include <vector>
      %s#include "%s"
      template <class Part> void aoc_show(const char* label, Part part) {
        if constexpr (std::is_void_v<decltype(part())>) part();
        else { auto answer = part(); std::cout << label << ": " << answer << std::endl; }
      }
      int main() {
        std::string text(std::istreambuf_iterator<char>(std::cin), {});
        std::istringstream stream(text);
        std::vector<std::string> lines;
        for (std::string line; std::getline(stream, line);) lines.push_back(line);
      %s}
      """;

  private final CFamily family =
      new CFamily(looks(), List.of("c++", "-O2", "-std=c++2b"), "-pthread");

  @Override
  public Looks looks() {
    return new Looks("C++", "c++, or cmake", "cc|cpp|cxx", CFamily.ENTRY_POINT, CFamily.ARGUMENTS);
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    return family.programs(day, entry);
  }

  @Override
  public List<Call> calls(DayFile day) {
    Map<String, Functions.Heading> parts = new Functions(day.code(), FUNCTION).toDrive();
    if (parts.isEmpty() || looks().canStart(day.code())) {
      return List.of();
    }
    StringBuilder body = new StringBuilder();
    Matcher constructor = Pattern.compile("\\b(\\w+)::\\1\\s*\\(([^()]*)").matcher(day.code());
    Matcher type =
        Pattern.compile(
                "\\b(?:class|struct)\\s+((?i:day|task|solution|puzzle)\\w*)|(\\w+)::"
                    + parts.values().iterator().next().name()
                    + "\\(")
            .matcher(day.code());
    Matcher space = Pattern.compile("\\bnamespace\\s+([\\w:]+)\\s*\\{").matcher(day.code());
    if (space.find()) {
      body.append("  using namespace %s;\n".formatted(space.group(1)));
    }
    boolean isClass = type.find();
    if (isClass) {
      body.append(
          "  %s day{%s};\n"
              .formatted(
                  requireNonNullElse(type.group(1), type.group(2)),
                  constructor.find() ? arguments(constructor.group(2)) : ""));
    }
    parts.forEach(
        (label, part) ->
            body.append(
                "  aoc_show(\"%s\", [&] { return %s%s(%s); });\n"
                    .formatted(
                        label, isClass ? "day." : "", part.name(), arguments(part.parameters()))));
    String file = "aoc_driver.cpp";
    Recipe recipe =
        day.built(day.path(), List.of(family.command(day, day.path(), file)), "program")
            .with(Setting.DRIVER_FILE, file)
            .with(Setting.DRIVER, DRIVER.formatted(withoutSelfChecks(day), day.path(), body));
    return List.of(new Call(recipe, 0));
  }

  private static String withoutSelfChecks(DayFile day) {
    StringBuilder lines = new StringBuilder();
    for (String header : CFamily.headersOf(day.tree(), day.path())) {
      SELF_CHECK
          .matcher(day.tree().code(header))
          .results()
          .forEach(
              check ->
                  lines.append(
                      "#include \"%s\"\n#define %s(...)\n".formatted(header, check.group(1))));
    }
    return lines.toString();
  }

  /** A flag usually asks for the example, or for tracing. */
  private static String arguments(String parameters) {
    return Stream.of(parameters.split(",", -1))
        .filter(each -> !each.isBlank() && !each.strip().equals("void"))
        .map(
            each ->
                each.contains("bool")
                    ? "false"
                    : each.contains("vector")
                        ? "lines"
                        : each.contains("stream") ? "(stream = std::istringstream(text))" : "text")
        .collect(joining(", "));
  }
}
