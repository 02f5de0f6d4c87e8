import json
import tempfile
import tracemalloc

import pytest

from cardsite.api.downloads import csv_download, json_download
from cardsite.refusals import Unavailable
from cardsite.tables import write_csv

ROW = ["é" * 1000, 1]


def test_iterators_at_any_depth_become_arrays():
    data = {"a": iter([]), "b": {"c": iter([{"d": None}, "é"]), "e": {}}}
    assert json.loads(json_download("mine", data).content) == {
        "a": [],
        "b": {"c": [{"d": None}, "é"], "e": {}},
    }


def test_a_large_file_streams_whole():
    response = csv_download("rows", [ROW] * 1000)
    assert response.streaming
    assert response["Content-Disposition"] == 'attachment; filename="rows.csv"'
    assert response.getvalue() == write_csv([ROW] * 1000)
    assert int(response["Content-Length"]) == len(write_csv([ROW] * 1000))


@pytest.mark.parametrize(
    "download",
    [csv_download, lambda name, rows: json_download(name, {"a": rows})],
)
def test_a_large_file_is_never_in_memory(download):
    tracemalloc.start()
    size = sum(map(len, download("rows", (ROW for _ in range(5000)))))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < size / 3


def test_a_file_with_nowhere_to_go_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(Unavailable):
        csv_download("rows", [ROW] * 1000)
