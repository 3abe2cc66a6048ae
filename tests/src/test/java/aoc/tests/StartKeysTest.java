package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a morning with {@code aoc start} asks of its keys, in a pseudo-terminal. */
@FullOnly
class StartKeysTest extends PebblesDay {
  @Test
  void aKeyPressedDuringAStuckRunIsNotKeptForLater() throws Exception {
    aoc.atFullSpeed(); // An optimised loop is the hardest to look into.
    try (Screen screen = start("return real ? hang() : 9;", "--yes")) {
      screen.see("9  pass", "hanging").type("s").see("no answer to part 1");
      screen.type("w").see("It is at Day03.java:5, called from Day03.java:2.");

      save(SUM, "return null;");
      screen.see("default): 60", IDLE);
      screen.type("\033OS").type("?").see("[q] quit"); // F4 ends in an S.
      screen.type("e").see("9  pass", IDLE).type("s").see("no answer to part 1").quit();
    }
    assertThat(site.posts()).isEmpty();
  }

  @Test
  void aSlowEngineOrExampleHoldsNothingUpAndAnotherDaysSaveChangesNothing() throws Exception {
    save("Day03Brute", "return hang();", "return null;");
    try (Screen screen = start("return real ? 60 : hang();", "")) {
      screen.see("(example guess-1) is slow", "default): 60", "hanging");
      save("Day02", "return 1;", "return 2;");
      aoc.write("notes.md", "Add them up.");

      screen.type("s").see("part 1: 60", "example guess-1, a second run, your engine brute");
      screen.see("Send it?").type("n").see("Not sent.");
      screen.type("w").see("It is at Day03.java:5");
      assertThat(screen.text()).doesNotContain("A file changed");

      screen.type("d").see("Drop guess-1").type("y").see("default): 60", IDLE);
      screen.type("s").see("your engine brute.\nSend it?").type("y").see("Right!").quit();
    }
  }

  @Test
  void theQuestionRepeatsADoubtEvenWithYesAndCanOverrideIt() throws Exception {
    save("Day03Other", "return real ? 61 : 9;", "return null;");
    try (Screen screen = start("return real ? 60 : 8;", "--yes")) {
      screen.see(IDLE, "the engines disagree");
      screen.type("s").see("the engines disagree", "misses example guess-1", "Send it anyway?");
      screen.type("n").see("Not sent.");
      assertThat(site.posts()).isEmpty();

      screen.type("s").see("Send it anyway?").type("y").see("Right!").quit();
    }
  }

  @Test
  void aMissedGuessIsAskedAboutAndTheQuestionGoesWithItsAnswer() throws Exception {
    try (Screen screen = start("return 59;", "--yes")) {
      screen.see(IDLE).type("19 kings\r").see("Pasted text is not taken");
      screen.type("m").see("takes two engines", IDLE);
      screen.type("s").see("misses example guess-1", "Send it anyway?");
      screen.type("t").see("answer the question first");
      save(SUM, "return null;");
      screen.see("Not sent.").type("y").see("'y' does nothing").quit();
    }
    assertThat(site.posts()).isEmpty();
  }

  @Test
  void aStarWhoseReplyWasLostIsFoundAfterARestart() throws Exception {
    try (Screen screen = start(SUM, "--yes")) {
      screen.see(IDLE);
      site.mishaps.add(InventedSite.Mishap.NO_REPLY);
      screen.type("s").see("may have arrived").quit();
    }
    try (Screen screen = new Screen(aoc, "aoc start --yes")) {
      screen.see(IDLE).type("s").see("already solved", "Part Two").quit();
    }
    assertThat(site.posts()).hasSize(1);
  }

  @Test
  void examplesAreMendedWithoutLeaving() throws Exception {
    String sum = "return java.util.Arrays.stream(input.integers()).sum() + input.getInt(EXTRA);";
    try (Screen screen = start(sum, "")) {
      screen.see(IDLE).type("f").see("The right answer: ").type("19\1772\r");
      screen.see("expected 12, but got 9", IDLE);
      screen.type("p").see("such as").type("extra=3\r").see("12  pass", IDLE);
      screen.type("a").see("EOF").type("5\r\nq 6\r\nEOF\r").see("Its answer").type("11\r");
      screen.see("12  pass", "11  pass", IDLE);
      screen.type("a").see("Ctrl-D").type("7\r\004").see("Its answer").type("\004");
      screen.see("nothing was changed");
      screen.type("d").see("Which one?").type("\033").see("nothing was changed");
      screen.type("d").see("Which one?").type("1\r").see("Drop").type("y").see(IDLE);
      screen.type("c").see("Which is the example").type("\r").see("Enter for 9").type("\r");
      screen.see("11  pass", "9  pass", IDLE);
      screen.type("t").see("The heaps are listed").quit();
    }
    assertThat(aoc.ok("example list 2031 3").out()).doesNotContain("guess", "extra");
  }

  @Test
  void hintsComeALevelAtATimeAndASaveWithdrawsTheOfferOfTheSource() throws Exception {
    try (Screen screen = new Screen(aoc, "aoc start 2015 1")) {
      screen.see(IDLE).type("h").see("part 1: a nudge", "h again gives");
      screen.type("h").see("part 1: the idea", "h again offers");
      screen.type("h").see("which holds both parts? [y/N]");
      aoc.write("src/year2015/Notes.java", "package year2015; class Notes {}");
      screen.see("Not shown.", "h starts again");
      assertThat(screen.quit().out()).doesNotContain("package aoc.year2015");
    }
  }

  @Test
  void anInputIsShrunkAndKept() throws Exception {
    save("Day03Sure", SUM, "return null;");
    String slip = "return java.util.Arrays.stream(input.integers()).filter(n -> n != 20).sum();";
    try (Screen screen = start(slip, "")) {
      screen.see(IDLE).type("m").see("Keep it as an example").type("y");
      screen.see("expected 20, but got 0").quit();
    }
  }

  @Test
  void anExpiredTokenIsFoundAndRenewedBeforeTheUnlock() throws Exception {
    setClock(UNLOCK.minusSeconds(600));
    site.token = "cd34".repeat(32);
    try (Screen screen = start(SUM, "")) {
      screen.see("probably expired", "Press l", "Waiting").type("s").see("Not yet");
      screen.type("l").see("stays hidden").type(site.token + "\r").see("Logged in as account 7");

      assertThat(screen.quit().out()).doesNotContain(site.token);
    }
  }

  @Test
  void keysStillActAtOnceAfterCtrlZ() throws Exception {
    try (Screen screen = new Screen(aoc, "HISTFILE= PS1='shell>' bash --norc -i")) {
      screen.see("shell>").type("aoc start\r").see(IDLE).type("\032").see("Stopped", "shell>");
      screen.type("fg; exit\r").see("aoc start");
      Thread.sleep(1000); // Nothing shows when it has woken.
      screen.type("?").see("[q] quit").quit();
    }
  }

  @Test
  void aFailingSiteIsAskedAgainAndALostReplyIsMentioned() throws Exception {
    site.mishaps.addAll(List.of(InventedSite.Mishap.OVERLOADED, InventedSite.Mishap.NO_REPLY));
    try (Screen screen = start("return real ? 59 : 9;", "")) {
      screen.see("the input is missing", "the text and the example are missing", "again in 2");
      screen.see("Pebbles", "9  pass", "default): 59", IDLE);

      site.mishaps.add(InventedSite.Mishap.NO_REPLY);
      screen.type("s").see("Send it?").type("y").see("may have arrived");
      screen.type("s").see("its reply was lost", "Send it anyway?").type("n").see("Not sent.");
      assertThat(site.guesses).containsExactly("59");

      save(SUM, "return null;");
      screen.see("default): 60", IDLE).type("s").see("Send it?");
      site.mishaps.addAll(List.of(InventedSite.Mishap.NONE, InventedSite.Mishap.OVERLOADED));
      screen.type("y").see("Right!", "are missing", "Part Two", "guess-2").quit();
    }
  }

  /** Each save gives the next number as its answer, so a number tells which save it came from. */
  @Test
  void inAnyOrderOfSavesKeysAndFailuresOnlyWhatIsOnScreenIsSent() throws Exception {
    Random random = new Random(28);
    site.rejection = "That's not the right answer. Please wait 0 minutes.";
    int saves = 100;
    List<Integer> savesAtEachKey = new ArrayList<>();
    String text;
    try (Screen screen = start("return real ? 100 : 9;", "--yes")) {
      screen.see(IDLE);
      for (int step = 0; step < 400 && (step < 60 || site.guesses.size() < 4); step++) {
        int move = random.nextInt(8);
        switch (move) {
          case 0, 1 -> save("return real ? " + ++saves + " : 9;", "return null;");
          case 2 -> save("return real ? hang() : 9;", "return null;");
          case 3 -> site.mishaps.add(List.of(InventedSite.Mishap.values()).get(random.nextInt(3)));
          case 4 -> {
            char key = "rewt".charAt(random.nextInt(4));
            screen.type("" + key).see("[" + key + "] ");
          }
          default -> {
            if (move == 5) { // A patient player, so that some are sent on any machine.
              save("return real ? " + ++saves + " : 9;", "return null;");
              screen.see("default): " + saves);
            }
            savesAtEachKey.add(saves);
            screen.type("s").see("[s] ");
          }
        }
        Thread.sleep(List.of(0, 0, 50, 300, 900).get(random.nextInt(5)));
      }
      screen.quit();
      text = screen.text();
    }

    List<String> seenAtAKey = new ArrayList<>();
    int keys = 0;
    String onScreen = "";
    Matcher event =
        Pattern.compile(
                "default\\): (?<shown>\\d+)|part 1: (?<sent>\\d+)|A file changed|\\[[sre]] ")
            .matcher(text);
    while (event.find()) {
      if (event.group("sent") != null) {
        assertThat(seenAtAKey).as(text).contains(event.group("sent"));
      } else if (!event.group().equals("[s] ")) {
        onScreen = Objects.toString(event.group("shown"), "");
      } else if (onScreen.isEmpty()) {
        keys++;
      } else {
        assertThat(Integer.parseInt(onScreen)).isLessThanOrEqualTo(savesAtEachKey.get(keys++));
        seenAtAKey.add(onScreen);
      }
    }
    assertThat(site.guesses).as(text).hasSizeGreaterThan(3).isSubsetOf(seenAtAKey);
  }
}
