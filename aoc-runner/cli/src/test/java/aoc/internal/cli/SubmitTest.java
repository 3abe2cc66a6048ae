package aoc.internal.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.Sandbox.Run;
import aoc.internal.store.Guesses;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmitTest extends MockSite {
  private static void answerWith(ResponseDefinitionBuilder response) {
    SITE.stubFor(post("/2021/day/1/answer").willReturn(response));
  }

  private static ResponseDefinitionBuilder reply(String words) {
    return ok("<main><article><p>" + words + "</p></article></main>");
  }

  private Run submit(String answer) {
    return aoc.run("submit 2021 1 --part 1 --yes --answer " + answer);
  }

  @Test
  void asksAndThenStoresARightAnswer() {
    answerWith(reply("That&#39;s the right answer!  <a href='#part2'>Onwards</a>"));
    assertThat(aoc.pipe("n\n", "submit 2021 1 --part 1 --reveal").exit()).isEqualTo(1);
    assertThat(aoc.pipe("", "submit 2021 1 --part 1 --reveal").err()).contains("--yes");
    assertThat(posts()).isEmpty();
    assertThat(aoc.pipe("y\n", "submit 2021 1 --part 1 --reveal").exit()).isZero();
    assertThat(aoc.run("answer list --format plain").out()).endsWith("confirmed\t30\n");
    assertThat(aoc.run("submit 2021 1 --part 1 --reveal --yes").out()).contains("already solved");
    assertThat(posts()).containsExactly("answer=30&level=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      That's not the right answer.  Please wait one minute. (You guessed <code>50</code>.)      | 1 | WRONG    | 60
      That's not the right answer; your answer is too high. Please wait one minute.             | 1 | TOO_HIGH | 60
      That's not the right answer; your answer is too low. You guessed incorrectly 4 times, please wait 5 minutes. | 1 | TOO_LOW | 300
      That's not the right answer. It's the right answer for someone else. please wait 10 minutes | 1 | WRONG  | 600
      You gave an answer too recently. You have 16s left to wait.                               | 3 |          | 16
      You gave an answer too recently.  You have 2m 16s left to wait.                           | 3 |          | 136
      You gave an answer too recently. You have 1h 3m left to wait.                             | 3 |          | 3780
      You gave an answer too recently.                                                          | 3 |          | 60
      You don't seem to be solving the right level.  Did you already complete it?               | 3 |          | 0
      The elves are on strike.                                                                  | 3 |          | 0
      """)
  void remembersOnlyWhatAReplyTeaches(String words, int exit, Guesses.Hint hint, int lockOut) {
    answerWith(reply(words));
    assertThat(submit("50").exit()).isEqualTo(exit);
    assertThat(aoc.profile().answers().of(DAY)).isEmpty();
    assertThat(aoc.profile().guesses().of(DAY))
        .extracting(Guesses.Guess::hint)
        .isEqualTo(Stream.ofNullable(hint).toList());
    assertThat(aoc.profile().lockOut().readTime().orElse(aoc.now))
        .isEqualTo(aoc.now.plusSeconds(lockOut));
    assertThat(posts()).hasSize(1);
  }

  @Test
  void keepsToLockOutsGuessesAndBounds() {
    answerWith(
        reply("That's not the right answer; your answer is too high. Please wait one minute."));
    submit("50");
    assertThat(submit("40"))
        .extracting(Run::exit, Run::err)
        .satisfiesExactly(
            exit -> assertThat(exit).isEqualTo(3),
            err -> assertThat(err).asString().contains("locked you out"));
    aoc.sleep(Duration.ofMinutes(1));
    assertThat(submit("50").out()).contains("already said");
    assertThat(submit("100000000000000000000").out()).contains("too high");
    assertThat(posts()).hasSize(1);
    submit("a&b=c");
    assertThat(posts()).last().isEqualTo("answer=a%26b%3Dc&level=1");
  }

  @Test
  void refusesAnExamplesAnswerALockedPartAndADisagreement() {
    assertThat(submit("3").out()).contains("answer to example");
    assertThat(aoc.run("submit 2021 1 --part 2 --answer 9 --yes").err())
        .contains("locked until part 1");
    serve("/2021/day/2/input", ok("-4\n"));
    assertThat(aoc.run("submit 2021 2 --part 1 --reveal --yes").out()).contains("disagree");
    assertThat(posts()).isEmpty();
    aoc.run("submit 2021 2 --part 1 --reveal --yes --engine absolute");
    assertThat(posts()).containsExactly("answer=4&level=1");
  }

  @Test
  void refusesWhatIsDoubtfulUnlessForced() {
    assertThat(submit("None").out()).contains("cannot be an answer");
    aoc.pipe("5", "example add 2021 1 - --part 1 --expect 6");
    assertThat(aoc.run("submit 2021 1 --part 1 --reveal --yes").out())
        .contains("sum fails example-1");
    serve("/2021/day/1", page("30"));
    aoc.run("input fetch 2021 1 --refresh");
    assertThat(aoc.run("submit 2021 1 --part 2 --answer 30 --yes").out())
        .contains("answer to part 1");
    assertThat(posts()).isEmpty();

    aoc.run("submit 2021 1 --part 2 --answer 30.0 --yes --force");
    assertThat(posts()).containsExactly("answer=30&level=2");
  }

  @Test
  void learnsAPartSolvedInTheBrowser() {
    aoc.run("input fetch 2021 1");
    serve("/2021/day/1", page("30"));
    assertThat(aoc.run("submit 2021 1 --part 1 --reveal --yes").exit()).isZero();
    assertThat(aoc.profile().answers().of(DAY).get(Part.ONE).value()).isEqualTo("30");
    assertThat(submit("31").exit()).isEqualTo(1);
    assertThat(posts()).isEmpty();
  }

  @Test
  void aFailedPostIsNeitherJudgedNorRepeated() {
    List<ResponseDefinitionBuilder> failures =
        List.of(
            temporaryRedirect("/2021/day/1"),
            status(400),
            status(404),
            ok(LOGGED_OUT),
            aResponse().withFault(Fault.EMPTY_RESPONSE),
            aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER));
    for (ResponseDefinitionBuilder failure : failures) {
      SITE.resetRequests();
      answerWith(failure);
      assertThat(submit("50").exit()).isEqualTo(3);
      assertThat(posts()).hasSize(1);
      assertThat(requests().get(requests().size() - 1).getUrl()).endsWith("/answer");
    }
    assertThat(aoc.profile().guesses().of(DAY)).isEmpty();
  }

  @Test
  void claimsTheLastStarOfAYear() {
    serve("/2020/day/25/input", ok("1\n"));
    serve("/2020/day/25", page("8"));
    SITE.stubFor(
        post("/2020/day/25/answer").willReturn(reply("You've finished every puzzle of the year.")));
    assertThat(aoc.run("submit 2020 25 --part 2 --yes").out()).contains("finishes 2020");
    assertThat(aoc.profile().stars(new PuzzleId(2020, 25))).isEqualTo(2);
  }
}
