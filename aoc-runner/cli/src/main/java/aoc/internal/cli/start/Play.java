package aoc.internal.cli.start;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.cli.fuzz.Shrinking;
import aoc.internal.cli.run.Watcher;
import aoc.internal.cli.site.Countdown;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.site.Session;
import aoc.internal.site.Timekeeper;
import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.inject.Provider;

/**
 * The loop of {@code aoc start}. Its state is the {@link Solving round} on screen: a save replaces
 * it, and a key acts on it at once.
 *
 * <p>One thread reads the keys, and never waits: what takes time is an {@link Errands errand} or a
 * round. Another counts down, and then looks for saves.
 */
public final class Play implements Keyboard.Listener {
  private static final String KEYS =
      "Every save runs it. Keys: s submits, r runs again, ? lists all, q quits.";
  private static final Duration TICK = Duration.ofMillis(10);

  /** How long quitting waits for a reply that is on its way. */
  private static final Duration LAST_WAIT = Duration.ofMillis(1500);

  @AssistedFactory
  public interface Factory {
    Play of(PuzzleId puzzle, WorkerOptions limits, Sender.Consent consent);
  }

  private final Session session;
  private final Login login;
  private final Countdown countdown;
  private final Briefing briefing;
  private final Sender sender;
  private final Provider<Shrinking> shrinking;
  private final Solving.Factory rounds;
  private final ExampleEditor.Factory editors;
  private final Terminal terminal;
  private final PuzzleId puzzle;
  private final Sender.Consent consent;
  private final Keyboard keyboard;
  private final HintKey hints;
  private final Watcher.Watch watch;
  private final CompletableFuture<Void> over = new CompletableFuture<>();
  private final Errands errands;
  private final Errands retries;
  private volatile boolean started;

  /** Empty before the first run. */
  private volatile Optional<Solving> onScreen = Optional.empty();

  @AssistedInject
  Play(
      @Assisted PuzzleId puzzle,
      @Assisted WorkerOptions limits,
      @Assisted Sender.Consent consent,
      Watcher watcher,
      Runners runners,
      Session session,
      Login login,
      Countdown countdown,
      Briefing briefing,
      Sender sender,
      Provider<Shrinking> shrinking,
      Solving.Factory rounds,
      ExampleEditor.Factory editors,
      Terminal terminal) {
    this.session = session;
    this.login = login;
    this.countdown = countdown;
    this.briefing = briefing;
    this.sender = sender;
    this.shrinking = shrinking;
    this.rounds = rounds;
    this.editors = editors;
    this.terminal = terminal;
    this.puzzle = puzzle;
    this.consent = consent;
    this.keyboard = consent.keyboard();
    this.hints = new HintKey(puzzle, keyboard::confirm, terminal);
    this.errands = new Errands(terminal, over::completeExceptionally);
    this.retries = new Errands(terminal, over::completeExceptionally);
    // From a pipe nobody can end a stuck run, so the usual limit does.
    this.watch =
        watcher.open(
            runners.setup(Scope.of(puzzle)),
            terminal.typed() ? limits::patientWorker : limits::worker,
            Optional.empty(),
            KEYS);
  }

  /** Returns when the player quits. */
  void run() {
    try (watch) {
      untilOver("keys", () -> keyboard.listen(this));
      untilOver("saves", this::followTheDay);
      over.join();
      long end = System.nanoTime() + LAST_WAIT.toNanos();
      await(() -> !errands.isBusy() || keyboard.isAsking() || System.nanoTime() - end > 0);
      if (sender.awaitsReply()) {
        terminal.warn("your answer may have arrived, but no reply has; the next try looks first");
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  public void press(char letter) {
    Optional<Offer> offer = onScreen.flatMap(Solving::offer);
    Key key = Key.of(letter).orElse(null);
    if (over.isDone() || letter <= ' ') {
      return;
    }
    if (key == Key.QUIT) {
      over.complete(null);
    } else if (key == null) {
      terminal.note("'" + letter + "' does nothing; ? lists the keys.");
    } else if (key == Key.HELP) {
      Stream.of(Key.values()).forEach(each -> terminal.note("" + each));
    } else if (!started && key != Key.LOGIN) {
      terminal.note("Not yet: the puzzle is still to come. l logs in, and q quits.");
    } else {
      terminal.note("\n" + key);
      act(key, offer);
    }
  }

  @Override
  public void awaitTurn() {
    await(
        () ->
            keyboard.isAsking()
                || (started
                    && !errands.isBusy()
                    && !briefing.willTryAgain()
                    && !retries.isBusy()
                    && watch.isIdle()
                    && !errands.isBusy())); // A round may end by starting an errand.
  }

  private void act(Key key, Optional<Offer> offer) {
    switch (key) {
      case SUBMIT -> errand(() -> submit(offer));
      case RUN -> {
        briefing.hurry();
        solve(Feed.ExampleUse.FIRST);
      }
      case EXAMPLES -> solve(Feed.ExampleUse.ONLY);
      case WHERE -> showWhere();
      case SHRINK -> watch.begin(this::shrink);
      case TEXT -> errand(() -> briefing.read(puzzle));
      case HINT -> errand(() -> hints.press(openPart()));
      case CHOOSE -> edit(editor -> editor.choose(briefing.page(puzzle)));
      case ADD -> edit(ExampleEditor::add);
      case FIX -> edit(ExampleEditor::fix);
      case PARAMETER -> edit(ExampleEditor::setParameter);
      case DROP -> edit(ExampleEditor::drop);
      case LOGIN -> errand(this::logIn);
      case HELP, QUIT -> throw new IllegalArgumentException("" + key);
    }
  }

  private void followTheDay() {
    login.check(puzzle);
    if (!countdown.untilUnlocked(puzzle, over::isDone)) {
      return;
    }
    briefing.fetch(puzzle);
    solve(Feed.ExampleUse.FIRST);
    started = true;
    try (LockOutLine lockOut = new LockOutLine(terminal)) {
      while (!over.isDone()) {
        lockOut.show(watch.isIdle() ? session.lockOut() : Optional.empty());
        // An errand may be changing the store. Saves are noticed once it is done.
        if (errands.isBusy() && !sender.isAsking() && !hints.isAsking()) {
          Timekeeper.SYSTEM.sleep(TICK);
        } else if (watch.noticesChange()) {
          onScreen = Optional.empty();
          terminal.note(Watcher.CHANGED);
          solve(Feed.ExampleUse.FIRST);
        } else if (briefing.isDue()) {
          retries.start(this::fetchWhatIsMissing);
        }
      }
    }
  }

  private void fetchWhatIsMissing() {
    if (briefing.fetch(puzzle)) {
      solve(Feed.ExampleUse.FIRST);
    }
  }

  /** A question about the answer on screen goes when that answer does, as does a hint's. */
  private synchronized void solve(Feed.ExampleUse examples) {
    if (sender.isAsking() || hints.isAsking()) {
      keyboard.withdrawQuestion();
    }
    Solving round = rounds.of(puzzle, examples);
    onScreen = Optional.of(round);
    watch.begin(round);
  }

  private void submit(Optional<Offer> offer) {
    int before = stars();
    if (before < 2) {
      sender.send(puzzle, Part.of(before + 1), offer, consent);
    }
    if (stars() == 2) {
      watch.ignoreChanges(); // The stored answer is no news.
      say(terminal.styled("1;33", "**") + " Both stars of " + puzzle + " are yours. q quits.");
    } else if (stars() > before && puzzle.parts().size() == 1) {
      watch.ignoreChanges();
      say("The last day has no second puzzle: s claims its star, once you have all the others.");
    } else if (stars() > before) {
      briefing.openPartTwo(puzzle);
      solve(Feed.ExampleUse.FIRST);
    }
  }

  private void showWhere() {
    Consumer<List<String>> show =
        places ->
            terminal.note(
                places.isEmpty()
                    ? "It is running, but at no line that aoc can see."
                    : "It is at " + String.join(", called from ", places) + ".");
    if (!watch.askWhere(show)) {
      terminal.note("No solver is running.");
    }
  }

  private void shrink(WorkerRunner runner) {
    shrinking
        .get()
        .shrink(runner, puzzle, openPart())
        .ifPresent(example -> edit(editor -> editor.offer(example)));
  }

  private void logIn() {
    if (login.renew(keyboard) && started) {
      briefing.hurry();
    }
  }

  private void edit(Predicate<ExampleEditor> change) {
    errand(
        () -> {
          if (change.test(editors.of(keyboard, puzzle, openPart()))) {
            solve(Feed.ExampleUse.FIRST);
          }
        });
  }

  private void errand(Runnable job) {
    if (!errands.start(job)) {
      terminal.note(
          keyboard.isAsking()
              ? "Not done: answer the question first, with y or n."
              : "Not done: the last key is still at work.");
    }
  }

  private int stars() {
    return session.profile().stars(puzzle);
  }

  private Part openPart() {
    return Part.of(Math.min(stars() + 1, puzzle.parts().size()));
  }

  private void say(String text) {
    terminal.out().println(text);
  }

  /** The play is over as soon as the job ends, in whatever way. */
  private void untilOver(String name, Runnable job) {
    Thread thread =
        new Thread(
            () -> {
              job.run();
              over.complete(null);
            },
            name);
    thread.setUncaughtExceptionHandler((dead, failure) -> over.completeExceptionally(failure));
    thread.setDaemon(true);
    thread.start();
  }

  private static void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      Timekeeper.SYSTEM.sleep(TICK);
    }
  }
}
