import json
import signal
import socket
import stat
import subprocess

import pytest

from tests.live.nodes import DETAILS, MANAGE, eventually, is_alive


def test_serve_says_where_it_is_and_how_to_make_an_admin(nodes):
    log = nodes[0].log.read_text()
    assert f"http://localhost:{nodes[0].port}" in log
    assert f"data folder is {nodes[0].folder}" in log
    assert "createsuperuser" in log


def test_the_generated_secret_is_private(nodes):
    mode = (nodes[0].folder / "secret-key").stat().st_mode
    assert stat.S_IMODE(mode) == 0o600


def test_a_taken_port_is_reported_in_a_line(nodes):
    second = nodes[0].manage("serve", "--port", nodes[0].port)
    assert second.returncode == 1
    (line,) = second.stderr.splitlines()
    assert f"Port {nodes[0].port} is taken" in line


@pytest.mark.parametrize(("padding", "status"), [(200_000, 200), (2**20, 413)])
def test_a_chunked_body_is_read_up_to_the_limit(nodes, padding, status):
    details = {"padding": "x" * padding, "username": "chunky", **DETAILS}
    body = json.dumps(details).encode()
    answer = nodes[0].http.post(
        "/register",
        content=iter([body[:5], body[5:]]),
        headers={"Content-Type": "application/json"},
    )
    assert answer.status_code == status


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_ending_the_parent_ends_the_workers_and_frees_the_port(node, name):
    node.http.get("/ping")  # Leaves a kept-alive connection open.
    workers = node.processes()[1:]
    node.process.send_signal(signal.Signals[name])
    assert node.process.wait(30) == (-9 if name == "SIGKILL" else 0)
    eventually(lambda: not any(map(is_alive, workers)))
    socket.create_server(("127.0.0.1", node.port)).close()
    assert "Traceback" not in node.log.read_text()


def test_an_offer_of_http_2_is_declined_and_the_body_is_read(nodes):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c"}
    details = {"username": "javanese", **DETAILS}
    answer = nodes[0].http.post("/register", json=details, headers=offer)
    assert "playerID" in answer.json()


def test_a_caller_who_expects_100_continue_is_told_to_go_on(nodes):
    with socket.create_connection(("127.0.0.1", nodes[0].port), 60) as line:
        line.sendall(
            b"POST /register HTTP/1.1\r\nHost: localhost\r\n"
            b"Expect: 100-continue\r\nContent-Length: 3\r\n\r\n"
        )
        assert line.recv(100).startswith(b"HTTP/1.1 100 ")
        line.sendall(b"a=b")
        assert line.recv(100).startswith(b"HTTP/1.1 400 ")


def test_the_settings_for_a_tls_proxy_pass_the_deploy_check(nodes):
    check = subprocess.run(
        [*MANAGE, "check", "--deploy", "--fail-level=WARNING"],
        env=nodes[0].environment | {"CARDSITE_PROXIES": "1"},
        capture_output=True,
        text=True,
    )
    assert check.returncode == 0, check.stderr


def test_a_malformed_content_type_is_no_fault(nodes):
    kind = {"Content-Type": "application/json; a*=bad'en'%ff"}
    answer = nodes[0].http.post("/register", content=b"{}", headers=kind)
    assert answer.json()["errorCode"] == 4
