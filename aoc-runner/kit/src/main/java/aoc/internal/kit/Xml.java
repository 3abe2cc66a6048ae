package aoc.internal.kit;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** An element, read and written by StAX. It holds a text or other elements, and no comments. */
public record Xml(
    String name, Map<String, String> attributes, StringBuilder text, List<Xml> children) {
  /** XML cannot hold most control characters, even escaped. */
  private static final Pattern ILLEGAL =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  /** An empty element. */
  public Xml(String name) {
    this(name, new LinkedHashMap<>(), new StringBuilder(), new ArrayList<>());
  }

  /** A document's root. The document names its own encoding, and cannot include other files. */
  public static Xml parse(byte[] document) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader in = factory.createXMLStreamReader(new ByteArrayInputStream(document));
      return new Xml("").readContent(in).children.get(0);
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Adds a child, and returns it. */
  public Xml add(String name) {
    Xml child = new Xml(name);
    children.add(child);
    return child;
  }

  public Xml set(String attribute, Object value) {
    attributes.put(attribute, value.toString());
    return this;
  }

  public Xml append(String words) {
    text.append(words);
    return this;
  }

  /** The children of a name. */
  public Stream<Xml> all(String name) {
    return children.stream().filter(child -> child.name.equals(name));
  }

  /** The text of the first child of a name; empty if there is none. */
  public String textOf(String name) {
    return all(name).map(child -> child.text.toString().strip()).findFirst().orElse("");
  }

  /** The document that has this root, to be saved as UTF-8. */
  @Override
  public String toString() {
    StringWriter document = new StringWriter();
    try {
      XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(document);
      out.writeStartDocument("UTF-8", "1.0");
      write(out, "\n");
      out.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return document + "\n";
  }

  /** This element alone, to be put into a document. */
  public String element() {
    String document = toString();
    return document.substring(document.indexOf('\n')).strip();
  }

  private Xml readContent(XMLStreamReader in) throws XMLStreamException {
    while (in.hasNext() && in.next() != XMLStreamReader.END_ELEMENT) {
      if (in.isStartElement()) {
        Xml child = add(in.getLocalName());
        for (int i = 0; i < in.getAttributeCount(); i++) {
          child.set(in.getAttributeLocalName(i), in.getAttributeValue(i));
        }
        child.readContent(in);
      } else if (in.isCharacters()) {
        append(in.getText());
      }
    }
    return this;
  }

  private void write(XMLStreamWriter out, String newLine) throws XMLStreamException {
    out.writeCharacters(newLine);
    boolean empty = children.isEmpty() && text.isEmpty();
    if (empty) {
      out.writeEmptyElement(name);
    } else {
      out.writeStartElement(name);
    }
    for (Map.Entry<String, String> each : attributes.entrySet()) {
      out.writeAttribute(each.getKey(), ILLEGAL.matcher(each.getValue()).replaceAll("?"));
    }
    for (Xml child : children) {
      child.write(out, newLine + "  ");
    }
    if (!empty) {
      out.writeCharacters(children.isEmpty() ? ILLEGAL.matcher(text).replaceAll("?") : newLine);
      out.writeEndElement();
    }
  }
}
