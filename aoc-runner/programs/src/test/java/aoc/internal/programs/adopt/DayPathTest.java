package aoc.internal.programs.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DayPathTest {
  @ParameterizedTest
  @CsvSource({
    "src/Day03.java, 0, 3, 0",
    "2021/day03/puzzle2.py, 2021, 3, 2",
    "src/main/java/org/advent2019/dec12/Main1.java, 2019, 12, 1",
    "python/07.py, 0, 7, 0",
    "cpp/day_01b.cpp, 0, 1, 2",
    "y22/d05/Solution.java, 2022, 5, 0",
    "22/day5.js, 2022, 5, 0",
    "21/1.py, 0, 21, 1",
    "day01/day01.py, 0, 1, 0",
    "day02/day02.py, 0, 2, 0",
    "day02/part_one.py, 0, 2, 1",
    "04-camp/index.js, 0, 4, 0",
    "src/DayTwentyOne.java, 0, 21, 0",
    "2018/aoc201809.py, 2018, 9, 0",
    "src/Day11Part2.kt, 0, 11, 2"
  })
  void readsYearDayAndPart(String path, int year, int day, int part) {
    assertThat(DayPath.of(path)).contains(new DayPath(year, day, part));
  }

  @ParameterizedTest
  @ValueSource(strings = {"utils/Point2D.java", "2020/utils.py", "lib/md5.c", "day26.py"})
  void findsNoDayInOtherNumbers(String path) {
    assertThat(DayPath.of(path)).isEmpty();
  }
}
