package aoc.internal.programs.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A language that {@code aoc adopt} can only name. Its days still run from an entry written by
 * hand.
 *
 * @param command how one of its files is usually run
 */
public record Unsupported(String name, List<String> command) {
  /** Each line has an extension, a name, and what stands before the file in a command. */
  private static final String TABLE =
      """
      awk   awk         awk -f
      clj   Clojure     clojure -M
      cr    Crystal     crystal run
      cs    C#          dotnet run
      d     D           rdmd
      dart  Dart        dart run
      erl   Erlang      escript
      ex    Elixir      elixir
      exs   Elixir      elixir
      fs    F#          dotnet fsi
      fsx   F#          dotnet fsi
      gleam Gleam       gleam run
      groovy Groovy     groovy
      hs    Haskell     runghc
      jl    Julia       julia
      kts   Kotlin-script kotlin
      lean  Lean        lean --run
      lisp  Lisp        sbcl --script
      lua   Lua         lua
      ml    OCaml       ocaml
      nim   Nim         nim r
      odin  Odin        odin run
      php   PHP         php
      pl    Perl        perl
      ps1   PowerShell  pwsh
      r     R           Rscript
      rb    Ruby        ruby
      rkt   Racket      racket
      scala Scala       scala
      scm   Scheme      guile
      sh    shell       bash
      swift Swift       swift
      tcl   Tcl         tclsh
      ua    Uiua        uiua run
      zig   Zig         zig run
      """;

  public static Optional<Unsupported> of(String file) {
    String extension = file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return TABLE
        .lines()
        .filter(line -> line.startsWith(extension + " ") && !file.endsWith(".gradle.kts"))
        .map(line -> List.of((line + " {file}").split(" +")))
        .map(words -> new Unsupported(words.get(1), words.subList(2, words.size())))
        .findFirst();
  }
}
