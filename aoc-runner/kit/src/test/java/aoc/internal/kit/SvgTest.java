package aoc.internal.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class SvgTest {
  @Test
  void anXmlParserReadsBackWhatWasWritten() throws Exception {
    String awkward = "<a href=\"x\"> & %s ]]>";
    Svg svg = new Svg(30, 20, "role=img");
    svg.text(awkward + "\033", "x=%s y=4 class=%s", 1.26, awkward);
    Element root =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg.toString())))
            .getDocumentElement();
    Element text = (Element) root.getElementsByTagName("text").item(0);
    assertThat(root.getAttribute("viewBox")).isEqualTo("0 0 30 20");
    assertThat(text.getTextContent()).isEqualTo(awkward + "?");
    assertThat(Stream.of("x", "y", "class").map(text::getAttribute))
        .containsExactly("1.3", "4", awkward);
  }
}
