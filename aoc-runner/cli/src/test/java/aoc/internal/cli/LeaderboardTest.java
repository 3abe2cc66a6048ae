package aoc.internal.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The times of a leaderboard. Day 1 of 2021 unlocked at 1638334800, and day 2 at 1638421200. */
class LeaderboardTest extends MockSite {
  private static final String BOARD = "/2021/leaderboard/private/view/7.json";

  @BeforeEach
  void serveABoard() {
    serve(
        BOARD,
        ok(
            """
            {"members":{
              "1":{"name":"holly","stars":3,"local_score":9,"completion_day_level":{
                "1":{"1":{"get_star_ts":1638334865},"2":{"get_star_ts":1638428465}},
                "2":{"1":{"get_star_ts":1638421210}}}},
              "2":{"name":"ivy","stars":2,"local_score":5,"completion_day_level":{
                "1":{"1":{"get_star_ts":"1638335112"},"2":{"get_star_ts":"1638338400"}}}},
              "3":{"name":"fir","stars":1,"local_score":3,"completion_day_level":{
                "1":{"1":{"get_star_ts":1638334809}}}},
              "4":{"name":"yew","stars":0,"local_score":0,"completion_day_level":{}}}}"""));
  }

  @Test
  void aDayIsRankedByItsSecondStar() {
    assertThat(aoc.run("leaderboard 2021 7 --day 1").out().lines())
        .containsExactly(
            "day  rank   part 1       part 2          gap  name",
            "  1     1  0:05:12      1:00:00      0:54:48  ivy",
            "  1     2  0:01:05  1d 02:01:05  1d 02:00:00  holly",
            "  1     3  0:00:09            -            -  fir");
  }

  @Test
  void aYearListsEveryDayAndCostsNoFurtherRequest() {
    aoc.run("leaderboard 2021 7");

    assertThat(aoc.run("leaderboard 2021 7 --times --format plain").out().lines())
        .containsExactly(
            "1\t1\t312\t3600\t3288\tivy",
            "1\t2\t65\t93665\t93600\tholly",
            "1\t3\t9\t-\t-\tfir",
            "2\t1\t10\t-\t-\tholly");
    assertThat(requests()).hasSize(1);
  }

  @Test
  void theJsonGivesEachStarItsTime() {
    String first =
        """
        {"day":1,"rank":2,"part1":{"seconds":65,"timestamp":1638334865},\
        "part2":{"seconds":93665,"timestamp":1638428465},"gap":93600}""";
    String second =
        """
        {"day":2,"rank":1,"part1":{"seconds":10,"timestamp":1638421210},"part2":null,"gap":null}""";

    assertThat(aoc.run("leaderboard 2021 7 --format json").out())
        .startsWith("{\"members\":[{\"rank\":1,\"score\":9,\"stars\":3,\"days\":[2,1,0,")
        .contains("\"name\":\"holly\",\"times\":[" + first + "," + second + "]");
    assertThat(aoc.run("leaderboard 2021 7 --day 2 --format json").out())
        .contains("\"name\":\"holly\",\"times\":[" + second + "]", "\"ivy\",\"times\":[]");
  }

  @Test
  void aDayThatIsLockedOrDoesNotExistSendsNoRequest() {
    assertThat(aoc.run("leaderboard 2021 7 --day 3").err()).contains("unlocks at");
    assertThat(aoc.run("leaderboard 2021 7 --day 26").exit()).isEqualTo(2);
    assertThat(requests()).isEmpty();
  }

  @Test
  void aNameStaysText() {
    serve(
        BOARD,
        ok(
            """
            {"members":{"1":{"name":"a\\u001b[2J\\ufdd0[8m\\u009b\\u202e\\n1\\tb",
              "completion_day_level":{"1":{"1":{"get_star_ts":1638334809}}}}}}"""));

    for (String view : new String[] {"", " --day 1"}) {
      for (String format : new String[] {"text", "plain", "json"}) {
        assertThat(aoc.run("leaderboard 2021 7 --format " + format + view).out())
            .contains("\\n1\\tb")
            .matches("[ -~\\t\\r\\n]+");
      }
    }
  }
}
