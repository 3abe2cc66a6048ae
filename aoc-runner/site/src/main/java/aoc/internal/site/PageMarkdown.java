package aoc.internal.site;

import static java.util.stream.Collectors.joining;

import aoc.internal.site.Markup.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Document;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.markdown.MarkdownNodeRendererContext;
import org.commonmark.renderer.markdown.MarkdownNodeRendererFactory;
import org.commonmark.renderer.markdown.MarkdownRenderer;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/**
 * Writes a puzzle page as Markdown. What Markdown cannot say, such as emphasis inside code, is said
 * in the HTML that it allows.
 */
public final class PageMarkdown {
  private static final MarkdownRenderer MARKDOWN =
      MarkdownRenderer.builder().nodeRendererFactory(new GitHubSigns()).build();
  private static final HtmlRenderer HTML = HtmlRenderer.builder().build();
  private static final Parser PARSER = Parser.builder().build();

  private PageMarkdown() {}

  public static String render(Page page) {
    Document document = new Document();
    for (int part = 0; part < page.parts(); part++) {
      filled(document, blocks(Markup.blocks(page.articles().get(part))));
      if (part < page.answers().size()) {
        Code answer = new Code(PageText.printable(page.answers().get(part)));
        document.appendChild(
            faithful(filled(new Paragraph(), List.of(new Text("Your answer: "), answer))));
      }
    }
    return MARKDOWN.render(document).stripTrailing();
  }

  private static List<Node> blocks(List<Element> blocks) {
    return blocks.stream().map(PageMarkdown::block).toList();
  }

  private static Node block(Element block) {
    return switch (block.normalName()) {
      case "pre" -> example(Markup.runs(block));
      case "ul" -> list(new BulletList(), block);
      case "ol" -> list(new OrderedList(), block);
      case "h2" -> {
        Heading heading = new Heading();
        heading.setLevel(2);
        yield words(heading, block);
      }
      default -> words(new Paragraph(), block);
    };
  }

  private static Node example(List<Run> runs) {
    if (runs.stream().anyMatch(Run::emphasised)) {
      return html("<pre>" + HTML.render(filled(new Document(), codeInHtml(runs, "\n"))) + "</pre>");
    }
    FencedCodeBlock fenced = new FencedCodeBlock();
    fenced.setLiteral(runs.stream().map(Run::text).collect(joining()));
    return fenced;
  }

  private static Node list(ListBlock list, Element source) {
    list.setTight(true);
    for (List<Element> item : Markup.items(source)) {
      list.setTight(list.isTight() && item.size() == 1);
      list.appendChild(filled(new ListItem(), blocks(item)));
    }
    return list;
  }

  private static Node words(Node block, Element source) {
    filled(block, children(source));
    if (block.getFirstChild() instanceof Text first) {
      first.setLiteral(first.getLiteral().stripLeading());
    }
    if (block.getLastChild() instanceof Text last) {
      last.setLiteral(last.getLiteral().stripTrailing());
    }
    return faithful(block);
  }

  /**
   * A block, if its Markdown reads back the same, and else its HTML. Whether a star emphasises
   * depends on its neighbours in ways that only the parser knows.
   */
  private static Node faithful(Node block) {
    String meant = HTML.render(block);
    return HTML.render(PARSER.parse(MARKDOWN.render(block))).equals(meant)
        ? block
        : html(meant.strip());
  }

  private static List<Node> children(Element parent) {
    List<Node> nodes = new ArrayList<>();
    for (org.jsoup.nodes.Node child : parent.childNodes()) {
      if (child instanceof TextNode words) {
        nodes.add(new Text(Markup.prose(words)));
      } else if (child instanceof Element element) {
        nodes.addAll(inline(element));
      }
    }
    return nodes;
  }

  private static List<Node> inline(Element element) {
    if (Markup.isEmphasis(element)) {
      return List.of(filled(new Emphasis("*"), children(element)));
    }
    return switch (element.normalName()) {
      case "br" -> List.of(new HardLineBreak());
      case "code" ->
          linked(
              Optional.ofNullable(element.selectFirst("a")).flatMap(Markup::link),
              code(Markup.runs(element)));
      default -> linked(Markup.link(element), children(element));
    };
  }

  private static List<Node> linked(Optional<String> address, List<Node> words) {
    return address.map(to -> List.of(filled(new Link(to, null), words))).orElse(words);
  }

  private static List<Node> code(List<Run> runs) {
    if (runs.size() != 1 || runs.get(0).text().contains("\n")) {
      return codeInHtml(runs, "<br>");
    }
    Code code = new Code(runs.get(0).text());
    return List.of(runs.get(0).emphasised() ? filled(new Emphasis("*"), List.of(code)) : code);
  }

  /** In bold, since a slanted cell hardly stands out. */
  private static List<Node> codeInHtml(List<Run> runs, String lineEnd) {
    List<Node> nodes = new ArrayList<>();
    for (Run run : runs) {
      List<Node> lines =
          Stream.of(run.text().split("\n", -1))
              .flatMap(line -> Stream.of(tag(lineEnd), new Text(line)))
              .skip(1)
              .toList();
      nodes.addAll(run.emphasised() ? tagged("b", lines) : lines);
    }
    return tagged("code", nodes);
  }

  private static List<Node> tagged(String name, List<Node> inside) {
    List<Node> nodes = new ArrayList<>(inside);
    nodes.add(0, tag("<" + name + ">"));
    nodes.add(tag("</" + name + ">"));
    return nodes;
  }

  private static Node tag(String literal) {
    HtmlInline tag = new HtmlInline();
    tag.setLiteral(literal);
    return tag;
  }

  private static Node html(String literal) {
    HtmlBlock block = new HtmlBlock();
    block.setLiteral(literal);
    return block;
  }

  private static Node filled(Node parent, List<Node> children) {
    children.forEach(parent::appendChild);
    return parent;
  }

  /** Has the signs escaped that GitHub reads as a table, as struck-out text, or as a formula. */
  private static final class GitHubSigns implements MarkdownNodeRendererFactory, NodeRenderer {
    @Override
    public Set<Character> getSpecialCharacters() {
      return Set.of('|', '~', '$');
    }

    @Override
    public NodeRenderer create(MarkdownNodeRendererContext context) {
      return this;
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of();
    }

    @Override
    public void render(Node node) {}
  }
}
