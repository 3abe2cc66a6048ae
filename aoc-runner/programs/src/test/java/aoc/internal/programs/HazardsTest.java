package aoc.internal.programs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HazardsTest {
  @TempDir Path root;

  private void write(String file, String code) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), code.replace("ROOT", "" + root).replace("\\n", "\n"));
  }

  private String hazardOf(String day) {
    SourceTree tree = new SourceTree(root);
    return new Hazards(tree).of(Recipe.DEFAULT.with(Setting.FILES, day)).orElse("none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          py   | print(open('in.txt').read().replace('a', 'w'))  | none
          py   | open('out.txt', 'w')                            | none
          py   | open('ROOT/out.txt', 'w')                       | none
          py   | open('/var/out.txt', 'w')                       | write outside
          py   | open('../../../../../out.txt', 'w')             | write outside
          py   | open(name, mode='a')                            | write outside
          py   | open('a/' + name, 'w')                          | write outside
          py   | Path(name).write_text('x')                      | write outside
          py   | os.rename('a.txt', name)                        | write outside
          py   | Path(name).open('w')                            | write outside
          py   | open(\\n  name,\\n  'w',\\n)                   | write outside
          py   | with open(name) as file:\\n  go('a')            | none
          py   | logging.basicConfig(filename=name)              | write outside
          py   | draw(to='/usr/picture')                         | reach outside
          py   | open(folder + '/inputs/1.txt')                  | none
          py   | from the text: each fish requests one           | none
          py   | from http import client                         | network
          py   | import requests                                 | network
          py   | import subprocess                               | start other
          java | new PrintWriter(System.out); list.remove(0);    | none
          java | Files.writeString(Path.of("out.txt"), text);    | none
          java | Files.writeString(home.resolve("x"), text);     | write outside
          java | HttpClient.newHttpClient()                      | network
          js   | fs.writeFileSync(path, text)                    | write outside
          ts   | await fetch(address)                            | network
          ts   | readFileSync(new URL("in.txt", import.meta.url))| none
          go   | import "net/http"                               | network
          go   | os.WriteFile(path, data, 0644)                  | write outside
          rs   | ureq::post(address)                             | network
          rs   | File::create(path)                              | write outside
          cpp  | std::ofstream out(path);                        | write outside
          c    | system(command);                                | start other
          """)
  void objectsToWhatCouldDoHarm(String extension, String code, String hazard) throws IOException {
    write("day1." + extension, code);

    assertThat(hazardOf("day1." + extension)).contains(hazard);
  }

  @Test
  void followsImportsToAnyDepthAndNoFurther() throws IOException {
    write("day1.py", "from lib import grid");
    write("lib/grid.py", "from . import web");
    write("lib/web.py", "# Talks to the site.\nimport socket");
    write("day2.py", "import math");
    write("day3/main.go", "import \"example.invalid/tools\"\nfunc main() {}");
    write("tools/anything.go", "import \"net\"");

    assertThat(hazardOf("day1.py"))
        .isEqualTo("lib/web.py can reach the network (line 2: import socket)");
    assertThat(hazardOf("day2.py")).isEqualTo("none");
    assertThat(hazardOf("day3/main.go")).startsWith("tools/anything.go can reach the network");
  }
}
