package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandInsTest {
  @Test
  void namesEachStandIn() {
    Map.ofEntries(
            Map.entry("\0GITCRYPT\0" + "x".repeat(48), "git-crypt"),
            Map.entry("version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS"),
            Map.entry("/annex/objects/SHA256E-s3--0.txt\n", "git-annex"),
            Map.entry("-----BEGIN PGP MESSAGE-----\n\nabc\n", "encrypted"),
            Map.entry("age-encryption.org/v1\n-> X25519 abc\n", "encrypted"),
            Map.entry("U2FsdGVkX18abc\n", "encrypted"),
            Map.entry("\u001f\u008b\10\0", "compressed"),
            Map.entry("{\\rtf1\\ansi 1}", "document"),
            Map.entry("404 Not Found\n", "error message"),
            Map.entry("<paste your input here>\n", "placeholder"),
            Map.entry("../../private/day01.txt", "link"),
            Map.entry("\0ABCDEFGHIJKLMNO", "binary"),
            Map.entry("\u0085\2\14\3a\7b\21\u00f0\1", "binary"))
        .forEach(
            (file, name) ->
                assertThatThrownBy(() -> UserFiles.decode(file.getBytes(ISO_8859_1)))
                    .hasMessageContaining(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"404\n", "<<<<<<<>>^v\n", "../.. => #.#\n", "\u2588\u2591\n"})
  void takesInputsThatOnlyLookOdd(String text) {
    assertThat(UserFiles.decode(text.getBytes(UTF_8)).text()).isEqualTo(text);
    assertThat(UserFiles.decode(text.getBytes(UTF_16)).text()).isEqualTo(text);
  }
}
