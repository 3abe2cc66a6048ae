package aoc.internal.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** What the tags of a puzzle's text mean, for {@link PageText} and {@link PageMarkdown} alike. */
final class Markup {
  /** A piece of code that is emphasised throughout, or not at all. */
  record Run(String text, boolean emphasised) {}

  private static final Set<String> BLOCKS = Set.of("h2", "p", "pre", "ul", "ol", "li");

  private Markup() {}

  /**
   * The blocks of an article or a list's item, in their order. Words that stand between them are
   * made into a paragraph.
   */
  static List<Element> blocks(Element parent) {
    List<Element> blocks = new ArrayList<>();
    Element loose = paragraphIn(parent);
    for (Node child : parent.childNodes()) {
      if (child instanceof Element block && BLOCKS.contains(block.normalName())) {
        blocks.add(loose);
        blocks.add(block);
        loose = paragraphIn(parent);
      } else {
        loose.appendChild(child.clone());
      }
    }
    blocks.add(loose);
    return blocks.stream().filter(Element::hasText).toList();
  }

  /** The blocks of each item of a list. */
  static List<List<Element>> items(Element list) {
    return blocks(list).stream()
        .map(item -> item.nameIs("li") ? blocks(item) : List.of(item))
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** The text of an example or of inline code, with every space, cut where emphasis changes. */
  static List<Run> runs(Element code) {
    List<Run> runs = new ArrayList<>();
    addRuns(code, /* emphasised= */ false, runs);
    return runs;
  }

  static boolean isEmphasis(Element element) {
    return Set.of("em", "b", "i", "strong").contains(element.normalName());
  }

  /** Where an element leads, if it is a link to the web and not, say, to a script. */
  static Optional<String> link(Element element) {
    return Optional.of(PageText.printable(element.absUrl("href")).replaceAll("\\s", "%20"))
        .filter(address -> address.matches("(?i)https?://.+"));
  }

  /** Words outside code, where a browser shows any white space as one blank. */
  static String prose(TextNode words) {
    return PageText.printable(words.getWholeText()).replaceAll("\\s+", " ");
  }

  private static Element paragraphIn(Element parent) {
    Element paragraph = new Element("p");
    paragraph.setBaseUri(parent.baseUri());
    return paragraph;
  }

  private static void addRuns(Node node, boolean emphasised, List<Run> runs) {
    String text =
        node instanceof TextNode words
            ? PageText.printable(words.getWholeText())
            : node.nameIs("br") ? "\n" : "";
    if (!text.isEmpty()) {
      boolean goesOn = !runs.isEmpty() && runs.get(runs.size() - 1).emphasised() == emphasised;
      runs.add(new Run((goesOn ? runs.remove(runs.size() - 1).text() : "") + text, emphasised));
    }
    boolean inside = emphasised || (node instanceof Element element && isEmphasis(element));
    node.childNodes().forEach(child -> addRuns(child, inside, runs));
  }
}
