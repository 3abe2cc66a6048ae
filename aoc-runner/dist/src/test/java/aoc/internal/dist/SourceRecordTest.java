package aoc.internal.dist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceRecordTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://example.invalid/us/aoc.git",
        "https://token@example.invalid/us/aoc.git",
        "https://name:password@example.invalid/us/aoc.git",
        "git@example.invalid:us/aoc.git",
        "ssh://git@example.invalid:22/us/aoc.git"
      })
  void anAddressIsRecordedAsAnyoneCanUseIt(String url) {
    assertThat(SourceRecord.forAnyone(url)).isEqualTo("https://example.invalid/us/aoc.git");
  }
}
