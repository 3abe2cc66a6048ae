package aoc.internal.cli.start;

import java.util.Optional;
import java.util.stream.Stream;

/** What the keys of {@code aoc start} do. */
enum Key {
  SUBMIT('s', "submit the answer on screen"),
  RUN('r', "run again, and fetch what is missing"),
  EXAMPLES('e', "run the examples alone"),
  WHERE('w', "where is the solver now?"),
  SHRINK('m', "find a small input on which your solver goes wrong"),
  TEXT('t', "read the text again"),
  HINT('h', "get a hint; each press gives more"),
  CHOOSE('c', "choose an example from the page"),
  ADD('a', "add an example that you type or paste"),
  FIX('f', "fix the answer that an example expects"),
  PARAMETER('p', "set a parameter of an example"),
  DROP('d', "drop an example"),
  LOGIN('l', "log in with a new token"),
  HELP('?', "list the keys"),
  QUIT('q', "quit");

  final char letter;
  private final String meaning;

  Key(char letter, String meaning) {
    this.letter = letter;
    this.meaning = meaning;
  }

  static Optional<Key> of(char letter) {
    return Stream.of(values()).filter(key -> key.letter == letter).findFirst();
  }

  @Override
  public String toString() {
    return "[" + letter + "] " + meaning;
  }
}
