package aoc.internal.site;

import static java.util.stream.Collectors.joining;

import aoc.api.Part;
import aoc.internal.kit.Styles;
import aoc.internal.kit.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/**
 * Lays a puzzle page out for a terminal: wrapped prose, examples left exactly as they are, and the
 * addresses of links under each part.
 */
public final class PageText {
  private static final int WIDTH = 80;
  private static final String BOLD = "1";
  private static final String CYAN = "36";

  /** Stands for a blank in code while a line is wrapped. No page has it: it is not printable. */
  private static final char KEPT_BLANK = '\0';

  private static final Pattern OBEYED = Pattern.compile("[\\p{Cc}" + Styles.MARK + "&&[^\\n\\t]]");

  private final boolean colour;
  private final List<String> links = new ArrayList<>();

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
    List<String> sections = new ArrayList<>();
    for (int part = first.number() - 1; part < page.parts(); part++) {
      int listed = layout.links.size();
      sections.add(layout.blocks(Markup.blocks(page.articles().get(part)), 0, "\n\n"));
      if (layout.links.size() > listed) {
        sections.add(layout.footnotes(listed));
      }
      if (part < page.answers().size()) {
        sections.add("Your answer: " + printable(page.answers().get(part)));
      }
    }
    return String.join("\n\n", sections);
  }

  /** Any piece of HTML, laid out like a page. A superscript follows a caret. */
  public static String fragment(String html, boolean colour) {
    Element body = Jsoup.parseBodyFragment(html).body();
    body.select("sup").prepend("^");
    return new PageText(colour).blocks(Markup.blocks(body), 0, "\n\n");
  }

  /** Somebody else's text without what a terminal would obey, or our writer take for a colour. */
  public static String printable(String text) {
    return OBEYED.matcher(text).replaceAll("");
  }

  private String blocks(List<Element> blocks, int indent, String separator) {
    return blocks.stream().map(block -> block(block, indent)).collect(joining(separator));
  }

  /** An example is never indented, so that it can be copied. */
  private String block(Element block, int indent) {
    return switch (block.normalName()) {
      case "pre" -> ExampleText.render(Markup.runs(block), colour);
      case "ul", "ol" -> list(block, indent);
      case "h2" -> wrap(children(block, BOLD), indent);
      default -> wrap(children(block, ""), indent);
    };
  }

  private String list(Element list, int indent) {
    List<String> items = new ArrayList<>();
    for (List<Element> item : Markup.items(list)) {
      String bullet = " ".repeat(indent + 2) + (list.nameIs("ol") ? items.size() + 1 + "." : "-");
      String text = blocks(item, bullet.length() + 1, "\n");
      items.add(bullet + (item.get(0).nameIs("p") ? " " + text.stripLeading() : "\n" + text));
    }
    return String.join("\n", items);
  }

  /** A style ends all the others, so each piece of text gets the whole of its own. */
  private String children(Element parent, String style) {
    return parent.childNodes().stream().map(child -> inline(child, style)).collect(joining());
  }

  private String inline(Node node, String style) {
    if (node instanceof TextNode words) {
      return painted(Markup.prose(words), style);
    }
    if (!(node instanceof Element element)) {
      return "";
    }
    if (Markup.isEmphasis(element)) {
      return marked(children(element, with(style, BOLD)), "*");
    }
    return switch (element.normalName()) {
      case "br" -> "\n";
      case "code" -> code(element, with(style, CYAN)) + references(element.select("a"));
      default -> children(element, style) + references(List.of(element));
    };
  }

  private String code(Element code, String style) {
    StringBuilder text = new StringBuilder();
    for (Markup.Run run : Markup.runs(code)) {
      String kept = run.text().replace(' ', KEPT_BLANK);
      text.append(
          run.emphasised() ? marked(painted(kept, with(style, BOLD)), "*") : painted(kept, style));
    }
    return marked(text.toString(), "`");
  }

  private String references(List<Element> elements) {
    StringBuilder numbers = new StringBuilder();
    for (String address : elements.stream().flatMap(each -> Markup.link(each).stream()).toList()) {
      if (!links.contains(address)) {
        links.add(address);
      }
      numbers.append(KEPT_BLANK).append('[').append(links.indexOf(address) + 1).append(']');
    }
    return numbers.toString();
  }

  private String footnotes(int from) {
    return IntStream.range(from, links.size())
        .mapToObj(index -> "[" + (index + 1) + "] " + links.get(index))
        .collect(joining("\n"));
  }

  private static String with(String style, String further) {
    return style.isEmpty() ? further : style + ";" + further;
  }

  /** Word by word, so that a line may break at any blank. */
  private String painted(String words, String style) {
    return colour && !style.isEmpty()
        ? words.replaceAll("[^ \n]+", Styles.paint(style, "$0"))
        : words;
  }

  private String marked(String words, String mark) {
    return colour ? words : mark + words + mark;
  }

  private static String wrap(String paragraph, int indent) {
    return paragraph
        .lines()
        .map(line -> wrapLine(line, WIDTH - indent))
        .collect(joining("\n"))
        .indent(indent)
        .stripTrailing();
  }

  private static String wrapLine(String line, int width) {
    StringBuilder text = new StringBuilder();
    int used = 0;
    for (String word : line.strip().split(" +", -1)) {
      if (used > 0) {
        boolean fits = used + 1 + Table.width(word) <= width;
        text.append(fits ? " " : "\n");
        used = fits ? used + 1 : 0;
      }
      text.append(word);
      used += Table.width(word);
    }
    return text.toString().replace(KEPT_BLANK, ' ');
  }
}
