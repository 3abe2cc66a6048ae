package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rust, Go, TypeScript and C++: a day that is a program, and one that is only functions. */
@FullOnly
class AdoptLanguagesTest extends Adopting {
  @Test
  void rustWithAnEmbeddedInputAndABuildScriptThatWouldDownload() throws Exception {
    require("cargo", "cargo --version");
    aoc.write(
        "Cargo.toml",
        "\uFEFF[package]\nname = \"my-days\"\nversion = \"0.1.0\"\nedition = \"2021\"\n");
    aoc.write(
        "build.rs",
        """
        use std::io::Write;
        fn main() {
            println!("cargo:rerun-if-changed=build.rs");
            if let Ok(mut site) = std::net::TcpStream::connect("%s") {
                site.write_all(b"GET /input HTTP/1.0\\r\\n\\r\\n").unwrap();
            }
        }
        """
            .formatted(siteUrl.replace("http://", "")));
    aoc.write(
        "src/bin/day01.rs",
        """
        const INPUT: &str = include_str!("../../inputs/01.txt");
        fn main() {
            let numbers = || INPUT.lines().map(|line| line.parse::<u64>().unwrap());
            println!("{}\\n{}", numbers().sum::<u64>(), numbers().product::<u64>());
        }
        """);
    aoc.write("src/main.rs", "// mod day02;\nfn main() {}\n");
    aoc.write(
        "src/day02.rs",
        """
        pub fn parse(text: &str) -> Option<Vec<u64>> { text.lines().map(|line| line.parse().ok()).collect() }
        pub fn part_one(numbers: &[u64]) -> Option<u64> { Some(numbers.iter().sum()) }
        pub fn part_two(numbers: &[u64]) -> u64 { numbers.iter().product() }
        """);

    adoptsAll(2);

    assertThat(aoc.folder.toFile().list())
        .containsExactlyInAnyOrder("Cargo.toml", "build.rs", "src", "aoc.toml");
  }

  @Test
  void goWithAnEmbeddedInputAndAFlagForThePart() throws Exception {
    require("go", "go version");
    aoc.write("go.mod", "module example.invalid/days\n\ngo 1.18\n");
    aoc.write(
        "day01/main.go",
        """
        package main
        import (_ "embed"; "flag"; "fmt")
        //go:embed input.txt
        var input string
        func main() {
          part := flag.Int("part", 1, "")
          flag.Parse()
          var a, b int
          fmt.Sscan(input, &a, &b)
          fmt.Println("Output:", []int{a + b, a * b}[*part-1])
        }
        """);
    aoc.write(
        "day02/day02.go",
        """
        package day02
        import "fmt"
        func Part1(text string) (int, error) { var a, b int; _, e := fmt.Sscan(text, &a, &b); return a + b, e }
        func Part2(text string) int { var a, b int; fmt.Sscan(text, &a, &b); return a * b }
        """);

    adoptsAll(2);
  }

  @Test
  void typeScript() throws Exception {
    Path packages = Aoc.CHECKOUT.resolve("aoc-runner/programs/node_modules");
    require("tsx", "ls '" + packages + "/tsx'");
    Files.createSymbolicLink(aoc.folder.resolve("node_modules"), packages);
    aoc.write("package.json", "{}");
    aoc.write(
        "src/lib.ts",
        "export const numbersIn = (text: string): number[] => text.trim().split('\\n').map(Number);\n");
    aoc.write(
        "src/day01/index.ts",
        """
        import { readFileSync } from "fs";
        import { numbersIn } from "../lib";
        const [a, b]: number[] = numbersIn(readFileSync(`${__dirname}/input.txt`, "utf8"));
        console.log(`Part 1: ${a + b}\\nPart 2: ${a * b}`);
        """);
    aoc.write(
        "src/day02/index.ts",
        """
        import { numbersIn } from "../lib";
        export default class Day2 {
          solveForPartOne(text: string): number {
            return numbersIn(text).reduce((a, b) => a + b);
          }
          solveForPartTwo(text: string): number {
            return numbersIn(text).reduce((a, b) => a * b);
          }
        }
        """);
    aoc.write(
        "src/day03/index.ts",
        """
        import { readFile } from "node:fs/promises";
        import { numbersIn } from "../lib";
        export default async function (inputFile: string) {
          const [a, b] = numbersIn(await readFile(inputFile, "utf8"));
          return { sum: a + b, product: a * b };
        }
        """);

    adoptsAll(3);
  }

  @Test
  void aCppProgramThatRunsEveryDayAndChecksItsStoredAnswers() throws Exception {
    require("c++", "c++ --version");
    aoc.write(
        "main.cpp",
        "#include \"task1.h\"\nint main() { Task1(true).Solve1(); Task1(false).Solve1(); }\n");
    aoc.write(
        "task1.h",
        "#pragma once\nstruct Task1 { long a = 0, b = 0; Task1(bool example); void Solve1(); void Solve2(); };\n");
    aoc.write(
        "utils.h",
        """
        #pragma once
        #include <string>
        inline std::string folder() { return std::string("../mine/"); }
        inline void verify_result(long result, long stored) { if (result != stored) throw 1; }
        """);
    aoc.write(
        "task1.cpp",
        """
        #include <fstream>
        #include <iostream>
        #include "task1.h"
        #include "utils.h"
        Task1::Task1(bool example) { std::ifstream(example ? "example.txt" : folder() + "data1.txt") >> a >> b; }
        void Task1::Solve1() { verify_result(a + b, 303); std::cout << "part1: " << a + b << "\\n"; }
        void Task1::Solve2() { verify_result(a * b, 20402); std::cout << "part2: " << a * b << "\\n"; }
        """);

    adoptsAll(1);
  }

  @Test
  void anUnknownLanguageIsNamedWithAnEntryThatWorks() throws Exception {
    for (String day : List.of("day01.pl", "day02.pl")) {
      aoc.write(day, "my ($a, $b) = <STDIN>; print $a + $b, \"\\n\", $a * $b, \"\\n\";\n");
    }

    Run adopt = aoc.run("adopt . 2026 --yes");

    assertThat(adopt.exit()).isOne();
    assertThat(adopt.out()).contains("day01.pl is in Perl", "files = \"day{dd}.pl\"");
    aoc.write(
        "aoc.toml",
        adopt
            .out()
            .replaceFirst("(?s).*(\\[\\[program.*?\n)\n.*", "$1")
            .replace("name = \"perl\"", "name = \"adopted\""));
    assertThat(answersToAnotherInput(2)).isEqualTo("12\n35\n");
  }
}
