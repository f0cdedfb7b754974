package roverlab.fit.effects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Terms to choose from, with the products of all their whitened columns and the reward. */
final class Pool {
  /** Only two panels of about this many columns are in memory at once. */
  private static final int PANEL_COLUMNS = 16;

  final Whitened data;
  final List<Term> terms;

  /** The reward's column, which is the last. */
  final int reward;

  final double[][] products;
  private final Map<Term, Integer> first = new HashMap<>();

  Pool(Whitened data, Collection<Term> terms) {
    this.data = data;
    this.terms = List.copyOf(terms);
    List<List<Term>> panels = new ArrayList<>();
    int columns = 0;
    for (Term term : terms) {
      if (panels.isEmpty()
          || columns + width(term) - first(panels.getLast().getFirst()) > PANEL_COLUMNS) {
        panels.add(new ArrayList<>());
      }
      panels.getLast().add(term);
      first.put(term, columns);
      columns += width(term);
    }
    reward = columns;
    products = new double[columns + 1][columns + 1];
    float[][] target = {data.reward};
    multiply(target, reward, target, reward);
    for (int i = 0; i < panels.size(); i++) {
      float[][] panel = columns(panels.get(i));
      int at = first(panels.get(i).getFirst());
      multiply(panel, at, panel, at);
      multiply(panel, at, target, reward);
      for (List<Term> earlier : panels.subList(0, i)) {
        for (Term term : earlier) {
          multiply(panel, at, data.columns(term), first(term));
        }
      }
    }
  }

  private float[][] columns(List<Term> panel) {
    return panel.stream().map(data::columns).flatMap(Arrays::stream).toArray(float[][]::new);
  }

  private void multiply(float[][] some, int at, float[][] others, int othersAt) {
    for (int j = 0; j < others.length; j++) {
      for (int i = at == othersAt ? j : 0; i < some.length; i++) {
        double product = Sums.dot(some[i], others[j]);
        products[at + i][othersAt + j] = product;
        products[othersAt + j][at + i] = product;
      }
    }
  }

  int first(Term term) {
    return Objects.requireNonNull(first.get(term));
  }

  int width(Term term) {
    return data.rows.width(term);
  }

  double total() {
    return products[reward][reward];
  }
}
