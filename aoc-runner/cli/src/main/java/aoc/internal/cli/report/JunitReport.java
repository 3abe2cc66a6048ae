package aoc.internal.cli.report;

import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * The XML that CI systems read: a suite for each puzzle, and one for faults of the run as a whole.
 */
public final class JunitReport {
  /**
   * The outcome is the name of the child element: failure, error or skipped; or empty for a pass.
   */
  private record Case(
      String className, String name, long nanos, String outcome, String message, String detail) {}

  private JunitReport() {}

  /** Each fault becomes a test in error, so that the report fails whenever the command does. */
  public static String of(List<Verdict> verdicts, List<String> faults) {
    Map<String, List<Case>> suites = new LinkedHashMap<>();
    for (Verdict verdict : verdicts) {
      List<Case> suite =
          suites.computeIfAbsent(verdict.trial().puzzle().toString(), name -> new ArrayList<>());
      verdict.tested().forEach(result -> suite.add(caseOf(verdict.trial(), result)));
    }
    if (!faults.isEmpty()) {
      suites.put(
          "aoc verify",
          faults.stream()
              .map(fault -> new Case("aoc.verify", fault, 0, "error", fault, ""))
              .toList());
    }
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      startCounted(
          xml, "testsuites", "aoc verify", suites.values().stream().flatMap(List::stream).toList());
      for (Map.Entry<String, List<Case>> suite : suites.entrySet()) {
        startCounted(xml, "testsuite", suite.getKey(), suite.getValue());
        for (Case test : suite.getValue()) {
          write(xml, test);
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static Case caseOf(Trial trial, Result result) {
    String outcome =
        switch (result.counts() ? result.status() : Status.NOTE) {
          case PASS -> "";
          case FAIL, DISAGREE -> "failure";
          case ERROR, TIMEOUT -> "error";
          case UNCHECKED, SKIPPED, NOTE -> "skipped";
        };
    return new Case(
        String.format(Locale.ROOT, "aoc.y%d.day%02d", trial.puzzle().year(), trial.puzzle().day()),
        trial.part() + ", " + result.engine().name() + ", " + trial.source() + " " + trial.name(),
        result.attempt().nanos(),
        outcome,
        result.message().orElse("nothing to check the answer against"),
        result.attempt().trace());
  }

  private static void startCounted(
      XMLStreamWriter xml, String element, String name, List<Case> cases)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", "" + cases.size());
    for (String outcome : List.of("failure", "error", "skipped")) {
      xml.writeAttribute(
          outcome.equals("skipped") ? outcome : outcome + "s",
          "" + cases.stream().filter(test -> test.outcome().equals(outcome)).count());
    }
    xml.writeAttribute("time", seconds(cases.stream().mapToLong(Case::nanos).sum()));
  }

  private static void write(XMLStreamWriter xml, Case test) throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", test.className());
    xml.writeAttribute("name", legal(test.name()));
    xml.writeAttribute("time", seconds(test.nanos()));
    if (!test.outcome().isEmpty()) {
      xml.writeStartElement(test.outcome());
      xml.writeAttribute("message", legal(test.message()));
      // Some CI systems show the text and ignore the attribute.
      xml.writeCharacters(legal((test.message() + "\n" + test.detail()).strip()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String seconds(long nanos) {
    return BigDecimal.valueOf(nanos / 1_000_000, 3).toPlainString();
  }

  /** XML cannot hold most control characters, even escaped. */
  private static String legal(String text) {
    return text.replaceAll(
        "[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]", "?");
  }
}
