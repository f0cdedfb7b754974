package roverlab.study.archive;

import java.util.Map;

/**
 * What a study's zip says it holds.
 *
 * @param sha256 of every other file, by its path
 */
public record Manifest(
    int format, String study, String name, String version, Map<String, String> sha256) {
  static final String FILE = "manifest.json";
}
