package aoc.internal.site.guess;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Elements;

/** Reads one part's text into its blocks and values, in their order. */
final class Article {
  private static final int LEAD = 160;
  private static final Pattern WORD = Pattern.compile("[a-z]{4,}");
  private static final Set<String> COMMON =
      Set.of(
          "what", "many", "your", "that", "this", "with", "ther", "from", "woul", "does", "have",
          "will");

  private final List<Mention> mentions = new ArrayList<>();
  private String lastWords = "";
  private int items;

  private Article() {}

  static List<Mention> mentions(Element article) {
    Article reader = new Article();

    for (Element element : article.select("p, li, pre")) {
      if (element.nameIs("pre")) {
        String text = element.wholeText().replaceAll("\\n+$", "");
        // A picture of each step opens with the input itself.
        String start = text.replaceFirst("(?s)^Initial [sS]tate:\n(.*?)\n\n.*", "$1");
        reader.mentions.add(new Block(start, reader.lastWords, element.selectFirst("em") != null));
        reader.lastWords = "";
      } else {
        reader.readProse(element);
      }
    }
    return reader.mentions;
  }

  /** The keywords of the part's closing question. */
  static Set<String> question(Element article) {
    Element question = article.select("em:contains(?)").last();
    return question == null ? Set.of() : keywords(question.text().toLowerCase(Locale.ROOT));
  }

  /** The longer words of a text, cut to their stems. */
  static Set<String> keywords(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().substring(0, 4))
        .filter(stem -> !COMMON.contains(stem))
        .collect(Collectors.toSet());
  }

  private void readProse(Element prose) {
    int item = prose.nameIs("li") ? ++items : 0;
    String whole = prose.text().toLowerCase(Locale.ROOT);
    StringBuilder words = new StringBuilder();
    for (Node node : prose.childNodes()) {
      if (node instanceof TextNode text) {
        words.append(text.text());
      } else if (node instanceof Element element
          && !Set.of("pre", "ul", "ol", "p").contains(element.normalName())) {
        String before = words.toString().toLowerCase(Locale.ROOT);
        String after =
            whole.substring(Math.min(whole.length(), before.length() + element.text().length()));
        values(element)
            .forEach(
                (text, emphasised) ->
                    mentions.add(new Value(text, emphasised, before, after, item)));
        words.append(element.text());
      }
    }
    lastWords = words.substring(Math.max(0, words.length() - LEAD)).toLowerCase(Locale.ROOT);
  }

  /**
   * The values in a piece of markup, and whether each is emphasised. Of {@code 2 * 3 = <em>6</em>},
   * that is the 6.
   */
  private static Map<String, Boolean> values(Element element) {
    Map<String, Boolean> values = new LinkedHashMap<>();
    if (element.text().matches(".*(\\?|\\d(st|nd|rd|th)\\b).*")) {
      return values; // Part of the question, or a place in an order.
    }
    for (Element code : element.select("code")) {
      Elements glowing = code.select("em");
      if (glowing.size() == 1
          && (code.text().equals(glowing.text()) || code.text().endsWith("= " + glowing.text()))) {
        values.put(glowing.text(), true);
      } else {
        values.put(code.text().replaceFirst("^[-\\d+*/() ]+= ", ""), code.closest("em") != null);
      }
    }
    if (values.isEmpty() && element.nameIs("em") && element.text().matches("-?\\d+( [a-z ]+)?")) {
      values.put(element.text().replaceFirst(" .*", ""), true);
    }
    return values;
  }
}
