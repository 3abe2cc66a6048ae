package aoc.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.PuzzleId;
import aoc.internal.site.Transport.Response;
import aoc.internal.store.Hashes;
import aoc.internal.store.Note;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A private leaderboard, best member first, as it was at some time. */
public record Leaderboard(Instant fetched, List<Member> members) {
  /** One member; {@code days} has an entry for each day of the event. */
  public record Member(
      String id, String name, long score, long stars, long lastStar, List<Finish> days) {
    public List<Integer> starsByDay() {
      return days.stream().map(Finish::stars).toList();
    }
  }

  /** A member's place on one day, counted from 1. */
  public record Place(int rank, Member member, Finish finish) {}

  /** Those who have a star for a puzzle of this event, the best first. */
  public List<Place> places(PuzzleId puzzle) {
    Function<Member, Finish> finish = member -> member.days().get(puzzle.day() - 1);
    List<Member> ranked =
        members.stream()
            .filter(member -> finish.apply(member).stars() > 0)
            .sorted(Comparator.comparing(finish, Finish.BEST_FIRST))
            .toList();
    return IntStream.range(0, ranked.size())
        .mapToObj(i -> new Place(i + 1, ranked.get(i), finish.apply(ranked.get(i))))
        .toList();
  }

  /**
   * The board, from the store if it was fetched in the last 15 minutes. A view key stands in for a
   * token.
   */
  public static Leaderboard fetch(Session session, int year, long id, Optional<String> viewKey) {
    session.calendar().requireUnlocked(new PuzzleId(year, 1));
    Note note = session.profile().note("leaderboards/" + year + "-" + id + ".json");
    Timekeeper time = session.calendar().time();
    Supplier<Optional<Leaderboard>> cached =
        () ->
            CachedReply.read(note)
                .filter(reply -> reply.isFresh(time.now()))
                .flatMap(reply -> parse(reply, year));
    Supplier<Leaderboard> cachedMeanwhileOrNew =
        () -> cached.get().orElseGet(() -> download(session, year, id, viewKey, note));
    return cached.get().orElseGet(() -> session.transport().alone(cachedMeanwhileOrNew));
  }

  /** A refusal is kept as long as a board is, but does not hold for another token or key. */
  private static Leaderboard download(
      Session session, int year, long id, Optional<String> viewKey, Note note) {
    Optional<Token> token = viewKey.isPresent() ? Optional.empty() : Optional.of(session.token());
    String asker = Hashes.of(token.map(Token::secret).or(() -> viewKey).orElseThrow());
    Note refusal =
        session
            .profile()
            .note("leaderboards/" + year + "-" + id + ".refused-" + asker.substring(0, 8));
    Timekeeper time = session.calendar().time();
    Optional<CachedReply> refused =
        CachedReply.read(refusal).filter(old -> old.isFresh(time.now()));
    if (refused.isPresent()) {
      throw new SiteException(
          refused.get().body()
              + ". That was the last reply; the site may be asked again in "
              + EventCalendar.span(session.calendar().until(refused.get().expiry())));
    }
    String query = viewKey.map(key -> "?view_key=" + URLEncoder.encode(key, UTF_8)).orElse("");
    Response response =
        session
            .transport()
            .get("/" + year + "/leaderboard/private/view/" + id + ".json" + query, token);
    try {
      CachedReply reply = new CachedReply(time.now(), body(response, id, token));
      Leaderboard board =
          parse(reply, year)
              .orElseThrow(() -> new SiteException("the site's reply is not a leaderboard"));
      reply.write(note);
      return board;
    } catch (SiteException e) {
      new CachedReply(time.now(), "" + e.getMessage()).write(refusal);
      throw e;
    }
  }

  private static String body(Response response, long id, Optional<Token> token) {
    if (response.isRedirect() || response.status == 400) {
      String denied = "has no access to leaderboard " + id;
      throw token
          .map(present -> present.problem(denied + ": you are not a member, or it has expired"))
          .orElseGet(() -> new SiteException("the view key " + denied));
    }
    token.ifPresent(present -> Session.check(response, present, "leaderboard " + id));
    Session.checkStatus(response, "leaderboard " + id);
    return token.map(present -> present.redact(response.text())).orElseGet(response::text);
  }

  private static Optional<Leaderboard> parse(CachedReply reply, int year) {
    try {
      Map<String, Object> board = JSON.std.mapFrom(reply.body());
      if (board == null || !(board.get("members") instanceof Map<?, ?> members)) {
        return Optional.empty();
      }
      return Optional.of(
          new Leaderboard(
              reply.fetched(),
              members.entrySet().stream()
                  .map(entry -> member("" + entry.getKey(), fields(entry.getValue()), year))
                  .sorted(
                      Comparator.comparingLong((Member member) -> -member.score())
                          .thenComparingLong(member -> -member.stars())
                          .thenComparingLong(Member::lastStar))
                  .toList()));
    } catch (IOException | NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static Member member(String id, Map<?, ?> fields, int year) {
    Map<?, ?> days = fields(fields.get("completion_day_level"));
    return new Member(
        id,
        fields.get("name") instanceof String name ? name : "(anonymous user #" + id + ")",
        number(fields.get("local_score")),
        number(fields.get("stars")),
        number(fields.get("last_star_ts")),
        IntStream.rangeClosed(1, PuzzleId.daysIn(year))
            .mapToObj(day -> finish(new PuzzleId(year, day), fields(days.get("" + day))))
            .toList());
  }

  private static Finish finish(PuzzleId puzzle, Map<?, ?> parts) {
    Function<String, Optional<Finish.Star>> star =
        part ->
            Optional.ofNullable(fields(parts.get(part)).get("get_star_ts"))
                .map(time -> Finish.Star.of(puzzle, number(time)));
    return new Finish(puzzle, Math.min(2, parts.size()), star.apply("1"), star.apply("2"));
  }

  private static Map<?, ?> fields(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? map : Map.of();
  }

  /** Older boards write numbers as strings. */
  private static long number(@Nullable Object value) {
    return value == null ? 0 : Long.parseLong(value.toString());
  }
}
