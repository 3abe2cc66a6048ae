package aoc.internal.kit;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction, whose keys keep their order. */
public final class Json {
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  private Json() {}

  /** An empty object. */
  public static Json object() {
    return new Json();
  }

  /**
   * Adds a string, number, boolean, null, primitive array, map, {@code Json}, or a list of them.
   */
  public Json put(String key, @Nullable Object value) {
    fields.put(key, unwrap(value));
    return this;
  }

  /** The document, on one line. */
  @Override
  public String toString() {
    try {
      String json = JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(fields);
      // Left raw in somebody else's text, the mark would reach the terminal as an escape.
      return json.replace("" + Styles.MARK, "\\u" + Integer.toHexString(Styles.MARK));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable Object unwrap(@Nullable Object value) {
    if (value instanceof Collection<?> items) {
      return items.stream().map(Json::unwrap).toList();
    }
    return value instanceof Json json ? json.fields : value;
  }
}
