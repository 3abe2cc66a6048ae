package aoc.internal.site;

/** The site could not be reached, refused us, or sent something unusable. Exit 3. */
public final class SiteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SiteException(String message) {
    super(message);
  }
}
