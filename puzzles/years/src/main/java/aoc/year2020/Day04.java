package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Day 4: Passport Processing.
 *
 * <p>Techniques: parsing, strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where does one passport end and the next begin?</i>
 *
 * <p>At an empty line. Split the input there, split each passport at any white space, and each
 * field at its colon. A passport is valid if its keys include all seven that are required. Reading
 * line by line often loses the last passport.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does your test look at the whole value, or only at a piece of it?</i>
 *
 * <p>Give each field a small test of its own, and require that the field is present as well. If you
 * use regular expressions, they must match the whole value: a number with one digit too many is the
 * usual trap. A height without a unit is not valid.
 *
 * <h2>The code</h2>
 *
 * <p>A passport is a map from fields to values, and each field knows its own rule. The rules are
 * all regular, ranges included, so each is one pattern.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private enum Field {
    BYR("19[2-9]\\d|200[0-2]"),
    IYR("201\\d|2020"),
    EYR("202\\d|2030"),
    HGT("(1[5-8]\\d|19[0-3])cm|(59|6\\d|7[0-6])in"),
    HCL("#[0-9a-f]{6}"),
    ECL("amb|blu|brn|gry|grn|hzl|oth"),
    PID("\\d{9}");

    private final Pattern rule;

    Field(String rule) {
      this.rule = Pattern.compile(rule);
    }

    static Field named(Line key) {
      for (Field field : values()) {
        if (field.name().equalsIgnoreCase(key.text())) {
          return field;
        }
      }
      throw key.expected("the key of a passport's field");
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            pid:004815162 ecl:grn hgt:171cm
            byr:1984 iyr:2015 eyr:2027 hcl:#4a7f0c

            byr:2003 iyr:2011 eyr:2022 hgt:64in hcl:#00ff00 ecl:oth pid:314159265 cid:7

            hgt:190cm ecl:blu
            cid:12
            """)
            .part1(2)
            .part2(1));
  }

  @Override
  public Object part1(Input input) {
    return completePassports(input).count();
  }

  @Override
  public Object part2(Input input) {
    return completePassports(input).filter(Day04::isValid).count();
  }

  private static boolean isValid(Map<Field, String> passport) {
    return passport.entrySet().stream()
        .allMatch(field -> field.getKey().rule.matcher(field.getValue()).matches());
  }

  private static Stream<Map<Field, String>> completePassports(Input input) {
    return input.trimmed().paragraphs().stream()
        .map(Day04::passport)
        .filter(passport -> passport.size() == Field.values().length);
  }

  private static Map<Field, String> passport(List<Line> lines) {
    Map<Field, String> passport = new EnumMap<>(Field.class);
    for (Line line : lines) {
      for (Line entry : line.split(" ")) {
        List<Line> pair = entry.fields("{}:{}");
        boolean ignored = pair.get(0).text().equals("cid");
        if (!ignored && passport.put(Field.named(pair.get(0)), pair.get(1).text()) != null) {
          throw entry.error("the passport has this field twice");
        }
      }
    }
    return passport;
  }
}
