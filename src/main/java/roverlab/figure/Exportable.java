package roverlab.figure;

import java.util.List;
import java.util.function.UnaryOperator;

/** A figure that can be taken away: as a drawing, and as the numbers that it shows. */
public interface Exportable {
  /** Stable, and safe in an address or a file name. */
  String id();

  String svg(UnaryOperator<String> translation);

  /** A header row, then rows of strings, booleans and doubles; NaN stands for no value. */
  List<List<Object>> table(UnaryOperator<String> translation);
}
