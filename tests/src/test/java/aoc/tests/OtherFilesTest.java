package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An option that names a file to write may, by a slip, name one that holds something else. */
class OtherFilesTest extends EndToEnd {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          verify 2020 17 --junit | <?xml version="1.0"?><project/>
          bench 2020 17 --save | my notes
          bench 2020 17 --save | {"results":[],"mine":1}
          ships identify xq4_153 --gif | bo$2bo$3o!
          """)
  void theFileIsLeftAlone(String command, String content) throws Exception {
    Path file = aoc.write("mine", content);
    Run run = aoc.run(command + " mine");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("mine");
    assertThat(file).hasContent(content);
  }
}
