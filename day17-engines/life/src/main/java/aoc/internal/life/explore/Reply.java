package aoc.internal.life.explore;

import aoc.internal.kit.Json;
import java.util.Locale;

/** What the server sends back. */
record Reply(int status, String type, String body) {
  static Reply of(int status, Json json) {
    return new Reply(status, "application/json", json.toString());
  }

  /** JSON with one sentence for the page to show. */
  static Reply refusal(int status, String problem) {
    return of(status, Json.object().put("error", sentence(problem)));
  }

  /** The same, with the id of the field that it is about. */
  static Reply refusal(FieldRefusal refusal) {
    String problem = sentence(String.valueOf(refusal.getMessage()));
    return of(400, Json.object().put("error", problem).put("field", refusal.field()));
  }

  /** For a browser that has no page yet. */
  static Reply text(int status, String problem) {
    return new Reply(status, "text/plain", sentence(problem));
  }

  /** The readers are shared with the command line, whose messages are clauses. */
  private static String sentence(String clause) {
    String stop = clause.matches("(?s).*[.?!]") ? "" : ".";
    return clause.substring(0, 1).toUpperCase(Locale.ROOT) + clause.substring(1) + stop;
  }
}
