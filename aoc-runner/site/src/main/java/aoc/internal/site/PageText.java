package aoc.internal.site;

import aoc.api.Part;
import aoc.internal.kit.Styles;
import aoc.internal.kit.Table;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Lays a puzzle page out for a terminal: wrapped prose, and examples left exactly as they are. */
public final class PageText {
  private static final int WIDTH = 80;

  private final boolean colour;
  private final StringBuilder text = new StringBuilder();

  private PageText(boolean colour) {
    this.colour = colour;
  }

  public static String plain(Page page) {
    return render(page, /* colour= */ false);
  }

  public static String render(Page page, boolean colour) {
    return render(page, Part.ONE, colour);
  }

  /** The text from one part on. */
  public static String render(Page page, Part first, boolean colour) {
    PageText layout = new PageText(colour);
    for (int part = first.number() - 1; part < page.articles().size(); part++) {
      page.articles().get(part).children().forEach(block -> layout.block(block, ""));
      if (part < page.answers().size()) {
        layout
            .text
            .append("Your answer: ")
            .append(printable(page.answers().get(part)))
            .append("\n\n");
      }
    }
    return layout.text.toString().stripTrailing();
  }

  /** Somebody else's text without the control characters that a terminal would obey. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "");
  }

  private void block(Element block, String indent) {
    switch (block.normalName()) {
      case "pre" -> text.append(printable(block.wholeText()).stripTrailing()).append('\n');
      case "ul", "ol" ->
          block
              .children()
              .forEach(
                  item -> {
                    wrap(inline(item), indent + "  - ", indent + "    ");
                    item.children().stream()
                        .filter(PageText::isBlock)
                        .forEach(inner -> block(inner, indent + "  "));
                  });
      case "h2" -> wrap(styled(inline(block), "1", ""), "", "");
      default -> wrap(inline(block), indent, indent);
    }
    text.append(indent.isEmpty() ? "\n" : "");
  }

  private String inline(Element parent) {
    StringBuilder words = new StringBuilder();
    for (Node child : parent.childNodes()) {
      if (child instanceof TextNode plain) {
        words.append(printable(plain.text()));
      } else if (child instanceof Element element && !isBlock(element)) {
        words.append(
            switch (element.normalName()) {
              case "em" -> styled(inline(element), "1", "*");
              case "code" -> styled(inline(element), "36", "`");
              case "br" -> " ";
              default -> inline(element);
            });
      }
    }
    return words.toString();
  }

  private static boolean isBlock(Element element) {
    return Set.of("ul", "ol", "pre").contains(element.normalName());
  }

  private String styled(String words, String style, String mark) {
    return colour ? Styles.paint(style, words) : mark + words + mark;
  }

  private void wrap(String paragraph, String firstIndent, String indent) {
    text.append(firstIndent);
    int used = 0;
    for (String word : paragraph.strip().split("\\s+", -1)) {
      int width = Table.width(word);
      if (used > 0) {
        boolean fits = indent.length() + used + 1 + width <= WIDTH;
        text.append(fits ? " " : "\n" + indent);
        used = fits ? used + 1 : 0;
      }
      text.append(word);
      used += width;
    }
    text.append('\n');
  }
}
