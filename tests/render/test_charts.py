from games.render.history import charts


def height(text):
    return float(text.removesuffix("%"))


def test_a_score_below_zero_stays_inside_the_chart():
    chart = charts.score_lines([[-30, 10], [-45, 60]], 100)
    assert [tick.label for tick in chart.up] == [-50, 0, 50, 100]
    dots = [height(dot.y) for series in chart.series for dot in series.points]
    assert charts.TOP <= min(dots) < max(dots) <= charts.BOTTOM


def test_a_column_below_zero_hangs_from_the_zero_line():
    chart = charts.columns([-10, 10], 2)
    [zero] = (height(tick.at) for tick in chart.up if tick.label == 0)
    below, above = chart.columns
    assert height(below.y) == zero == height(above.y) + height(above.height)
