package aoc.internal.life.bench;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A flat SVG document. Attributes are given as name, value, name, value; text is escaped. */
final class Svg {
  private record Element(String name, String text, List<Object> attributes) {}

  private final int width;
  private final int height;
  private final List<Element> elements = new ArrayList<>();

  Svg(int width, int height) {
    this.width = width;
    this.height = height;
  }

  void shape(String name, Object... attributes) {
    element(name, "", attributes);
  }

  void element(String name, String text, Object... attributes) {
    elements.add(new Element(name, text, List.of(attributes)));
  }

  static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  String toXml() {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      start(
          xml,
          "svg",
          List.of(
              "xmlns",
              "http://www.w3.org/2000/svg",
              "width",
              width,
              "height",
              height,
              "viewBox",
              "0 0 " + width + " " + height,
              "role",
              "img",
              "font-family",
              "sans-serif",
              "font-size",
              13));
      for (Element element : elements) {
        xml.writeCharacters("\n");
        start(xml, element.name(), element.attributes());
        xml.writeCharacters(element.text());
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void start(XMLStreamWriter xml, String name, List<Object> attributes)
      throws XMLStreamException {
    xml.writeStartElement(name);
    for (int i = 0; i < attributes.size(); i += 2) {
      Object value = attributes.get(i + 1);
      xml.writeAttribute(
          attributes.get(i).toString(),
          value instanceof Double real ? number(real) : value.toString());
    }
  }
}
