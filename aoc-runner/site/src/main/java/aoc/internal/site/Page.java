package aoc.internal.site;

import static java.util.Objects.requireNonNullElse;

import aoc.api.PuzzleId;
import aoc.internal.site.guess.Guesser;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A page of the site, and what can be read from it. */
public final class Page {
  private static final Pattern OWNER = Pattern.compile("ownerproof-(\\d+)-");

  private final Document document;

  Page(String html) {
    document = Jsoup.parse(html);
    document.outputSettings().prettyPrint(false);
  }

  /** Says whose page this is, so that a link such as "9" can lead to day 9 on the public site. */
  Page of(PuzzleId puzzle) {
    document.setBaseUri(SiteSettings.SITE + Downloads.path(puzzle));
    return this;
  }

  /** The site serves a dead token the logged-out page with status 200, so this must be asked. */
  boolean isLoggedOut() {
    return document.selectFirst("a[href$=/auth/login]") != null
        || document.select("main > p").text().contains("please identify yourself");
  }

  /** The texts of the visible parts. */
  List<Element> articles() {
    return document.select("article.day-desc");
  }

  /** How many parts it shows. */
  public int parts() {
    return articles().size();
  }

  public Guesser guesser(Optional<String> realInput) {
    return new Guesser(articles(), realInput);
  }

  /** The accepted answers, in part order. They follow the articles, and are not inside them. */
  List<String> answers() {
    return document.select("p:not(article p):matchesOwn(^Your puzzle answer was) > code").stream()
        .map(code -> code.wholeText().strip())
        .filter(answer -> !answer.isEmpty())
        .toList();
  }

  /** A finished last day has two stars but one answer. */
  int stars() {
    boolean both =
        document.select("p.day-success").text().contains("Both parts of this puzzle are complete");
    return both ? 2 : Math.min(2, answers().size());
  }

  /** The account's number, on the settings page. */
  Optional<String> accountId() {
    return OWNER
        .matcher(document.select("code").text())
        .results()
        .map(owner -> owner.group(1))
        .findFirst();
  }

  /** The words of a reply to a submission. */
  String message() {
    String article = document.select("article").text();
    return article.isEmpty() ? document.text() : article;
  }

  /** The part worth keeping, without the header that names the user. */
  String content() {
    return requireNonNullElse(document.selectFirst("main"), document.body()).outerHtml();
  }
}
