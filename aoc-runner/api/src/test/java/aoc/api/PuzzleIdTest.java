package aoc.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleIdTest {
  @ParameterizedTest
  @CsvSource({"2014,1", "2020,0", "2024,26", "2025,13"})
  void refusesDaysThatTheCalendarLacks(int year, int day) {
    assertThatThrownBy(() -> new PuzzleId(year, day)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @CsvSource({"2024,25,1", "2024,12,2", "2025,12,1"})
  void givesTheLastDayOneAnswer(int year, int day, int parts) {
    assertThat(new PuzzleId(year, day).parts()).hasSize(parts);
  }
}
