package aoc.internal.cli.site;

import static java.util.stream.Collectors.joining;

import aoc.api.PuzzleId;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.site.Finish;
import aoc.internal.site.Leaderboard;
import aoc.internal.site.Leaderboard.Member;
import aoc.internal.site.Leaderboard.Place;
import aoc.internal.site.PageText;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A leaderboard as its standings, or as the times of its stars. The JSON holds both. */
final class LeaderboardReport {
  private final Leaderboard board;
  private final List<Place> places;
  private final Terminal terminal;

  /** Only the given days have their times shown. */
  LeaderboardReport(Leaderboard board, List<PuzzleId> days, Terminal terminal) {
    this.board = board;
    this.places = days.stream().flatMap(day -> board.places(day).stream()).toList();
    this.terminal = terminal;
  }

  Report standings(boolean styled) {
    Listing listing = new Listing("members", "rank", "score", "stars", "days", "name");
    int rank = 0;
    for (Member member : board.members()) {
      String days =
          member.starsByDay().stream().map(stars -> "" + ".+*".charAt(stars)).collect(joining());
      listing.row(
          ++rank,
          member.score(),
          member.stars(),
          styled ? terminal.styled("33", days) : days,
          name(member));
    }
    return listing.report(terminal).json(this::json);
  }

  Report times() {
    return Report.text(this::printTimes)
        .plain(
            out ->
                places.forEach(
                    place -> out.println(String.join("\t", cells(place, Object::toString)))))
        .json(this::json);
  }

  private void printTimes(PrintWriter out) {
    if (places.isEmpty()) {
      terminal.note("There is no star to show a time for.");
      return;
    }
    Table table = new Table().alignRight(0, 1, 2, 3, 4);
    table.row("day", "rank", "part 1", "part 2", "gap", "name");
    for (int i = 0; i < places.size(); i++) {
      if (i > 0 && places.get(i).rank() == 1) {
        table.row();
      }
      table.row(cells(places.get(i), LeaderboardReport::clock));
    }
    table.print(out);
  }

  private static List<String> cells(Place place, Function<Long, String> time) {
    Finish finish = place.finish();
    return List.of(
        "" + finish.puzzle().day(),
        "" + place.rank(),
        finish.first().map(Finish.Star::seconds).map(time).orElse("-"),
        finish.second().map(Finish.Star::seconds).map(time).orElse("-"),
        finish.gap().map(time).orElse("-"),
        name(place.member()));
  }

  /** Such as "0:05:12", or "3d 04:00:07". */
  private static String clock(long seconds) {
    Duration time = Duration.ofSeconds(seconds).abs();
    return (seconds < 0 ? "-" : "")
        + String.format(
            Locale.ROOT,
            time.toDays() > 0 ? "%1$dd %2$02d:%3$02d:%4$02d" : "%2$d:%3$02d:%4$02d",
            time.toDays(),
            time.toHoursPart(),
            time.toMinutesPart(),
            time.toSecondsPart());
  }

  /** A member chooses the name, which must not colour anything, nor forge a row or a column. */
  private static String name(Member member) {
    return PageText.printable(member.name()).replace("\n", "\\n").replace("\t", "\\t");
  }

  private Json json() {
    List<Json> members = new ArrayList<>();
    for (Member member : board.members()) {
      members.add(
          Json.object()
              .put("rank", members.size() + 1)
              .put("score", member.score())
              .put("stars", member.stars())
              .put("days", member.starsByDay())
              .put("name", member.name())
              .put(
                  "times",
                  places.stream()
                      .filter(place -> place.member().id().equals(member.id()))
                      .map(LeaderboardReport::json)
                      .toList()));
    }
    return Json.object().put("members", members);
  }

  private static Json json(Place place) {
    return Json.object()
        .put("day", place.finish().puzzle().day())
        .put("rank", place.rank())
        .put("part1", json(place.finish().first()))
        .put("part2", json(place.finish().second()))
        .put("gap", place.finish().gap().orElse(null));
  }

  private static @Nullable Json json(Optional<Finish.Star> star) {
    return star.map(
            its -> Json.object().put("seconds", its.seconds()).put("timestamp", its.timestamp()))
        .orElse(null);
  }
}
