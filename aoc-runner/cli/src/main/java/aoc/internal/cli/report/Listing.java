package aoc.internal.cli.report;

import static java.util.stream.Collectors.joining;

import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of named values: a table for people, tab-separated lines for plain, objects for JSON. */
public final class Listing {
  private final String name;
  private final List<String> columns;
  private final List<List<@Nullable Object>> rows = new ArrayList<>();

  /** The name is the JSON key of the list, and the columns are the keys of its objects. */
  public Listing(String name, String... columns) {
    this.name = name;
    this.columns = List.of(columns);
  }

  /** Adds a row of strings, numbers, booleans, lists and nulls. */
  public void row(@Nullable Object... cells) {
    rows.add(Arrays.asList(cells));
  }

  /** The rows in each form; in place of an empty table, the terminal gets a note. */
  public Report report(Terminal terminal) {
    return Report.text(out -> printTable(out, terminal))
        .plain(out -> rows.forEach(row -> out.println(String.join("\t", texts(row)))))
        .json(() -> Json.object().put(name, rows.stream().map(this::object).toList()));
  }

  private void printTable(PrintWriter out, Terminal terminal) {
    if (rows.isEmpty()) {
      terminal.note("There are no " + name + ".");
      return;
    }
    Table table = new Table().row(columns);
    rows.forEach(row -> table.row(texts(row)));
    table.print(out);
  }

  private Json object(List<@Nullable Object> row) {
    Json object = Json.object();
    for (int i = 0; i < columns.size(); i++) {
      object.put(columns.get(i), row.get(i));
    }
    return object;
  }

  private static List<String> texts(List<@Nullable Object> row) {
    return row.stream().map(Listing::text).toList();
  }

  private static String text(@Nullable Object cell) {
    if (cell instanceof Collection<?> items) {
      return items.isEmpty() ? "-" : items.stream().map(Listing::text).collect(joining(", "));
    }
    if (cell instanceof Boolean yes) {
      return yes ? "yes" : "-";
    }
    return cell == null ? "-" : cell.toString().replace("\n", "\\n").replace("\t", "\\t");
  }
}
