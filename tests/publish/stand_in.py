"""As much of the Hub's HTTP API as the real client needs to upload and to pull, in memory."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_dummy"
LFS_FROM = 1_000_000
_ID = r"([\w.-]+/[\w.-]+)"


@dataclass
class Repo:
    settings: dict = field(default_factory=dict)
    commits: dict = field(default_factory=dict)  # hash -> {path: bytes}
    refs: dict = field(default_factory=dict)

    def commit(self, files):
        sha = hashlib.sha1(f"{len(self.commits)} {sorted(files)}".encode()).hexdigest()
        self.commits[sha], self.refs["main"] = files, sha
        return sha

    @property
    def files(self):
        return self.commits[self.refs["main"]]

    @property
    def private(self):
        return bool(self.settings.get("private")) or self.settings.get("visibility") == "private"


class Refusal(Exception):
    """Its arguments are the status and the Hub's error code."""


class StandInHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos, self.large_files, self.requests = {}, {}, []
        self.plan = {"zero-a10g"}  # the hardware of a free account
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def add(self, name, files, kind="model", **settings):
        repo = self.repos[kind, name] = Repo(settings)
        repo.commit(files)
        return repo

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def handle_request(self):
        path = urlsplit(self.path).path
        self.server.requests.append((self.command, path))
        self.body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
        self.signed_in = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        status, self.extra = 200, {}
        try:
            if self.command == "POST" and not self.signed_in:
                raise Refusal(401, "Unauthorized")
            for pattern, route in _ROUTES.items():
                if match := re.fullmatch(pattern, path):
                    answer = route(self, *(part and unquote(part) for part in match.groups()))
                    break
            else:
                raise Refusal(404, "NoSuchRoute")
        except Refusal as refusal:
            status, code = refusal.args
            answer, self.extra = {"error": code, "url": self.server.url}, {"X-Error-Code": code}
            if status == 409:
                answer["url"] += f"/{self.created}"
        data = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **self.extra}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    do_GET = do_HEAD = do_POST = do_PUT = handle_request

    def log_message(self, *_):
        pass

    def find(self, kind, name, revision):
        repo = self.server.repos.get((kind, name))
        if repo is None or (repo.private and not self.signed_in):
            raise Refusal(404, "RepoNotFound")
        sha = repo.refs.get(revision or "main", revision)
        if sha not in repo.commits:
            raise Refusal(404, "RevisionNotFound")
        return repo, sha, repo.commits[sha]

    def create(self):
        settings = json.loads(self.body)
        kind, name = settings.get("type", "model"), "{organization}/{name}".format(**settings)
        self.created = f"spaces/{name}" if kind == "space" else name
        if (kind, name) in self.server.repos:
            raise Refusal(409, "Exists")
        if kind == "space" and settings.get("hardware", "cpu-basic") not in self.server.plan:
            raise Refusal(402, "PaymentRequired")
        del settings["name"]
        self.server.add(name, {".gitattributes": b""}, kind, **settings)
        return {"url": f"{self.server.url}/{self.created}"}

    def set_hardware(self, name):
        flavor = json.loads(self.body)["flavor"]
        if flavor not in self.server.plan:
            raise Refusal(402, "PaymentRequired")
        self.server.repos["space", name].settings["hardware"] = flavor
        return {"stage": "BUILDING", "hardware": {"current": None, "requested": flavor}}

    def info(self, kind, name, revision):
        repo, sha, files = self.find(kind, name, revision)
        siblings = [{"rfilename": path} for path in files]
        return {"id": name, "sha": sha, "private": repo.private, "siblings": siblings}

    def tree(self, kind, name, revision):
        return [
            {"type": "file", "path": path, "size": len(data), "oid": _blob_id(data)}
            for path, data in self.find(kind, name, revision)[2].items()
        ]

    def download(self, name, revision, path):
        _, sha, files = self.find("model", name, revision)
        if path not in files:
            raise Refusal(404, "EntryNotFound")
        self.extra = {"X-Repo-Commit": sha, "ETag": f'"{_blob_id(files[path])}"'}
        return files[path]

    def upload_modes(self):
        files = json.loads(self.body)["files"]
        for file in files:
            mode = "lfs" if file["size"] >= LFS_FROM else "regular"
            file |= {"uploadMode": mode, "shouldIgnore": False}
        return {"files": files}

    def lfs_batch(self):
        objects = json.loads(self.body)["objects"]
        for item in objects:
            item["actions"] = {"upload": {"href": f"{self.server.url}/lfs"}}
        return {"transfer": "basic", "objects": objects}

    def lfs_upload(self):
        self.server.large_files[hashlib.sha256(self.body).hexdigest()] = self.body
        return {}

    def commit(self, kind, name, revision):
        repo, _, before = self.find(kind, name, revision)
        files = dict(before)
        for line in map(json.loads, self.body.splitlines()):
            change = line["value"]
            if line["key"] == "file":
                files[change["path"]] = base64.b64decode(change["content"])
            elif line["key"] == "lfsFile":
                files[change["path"]] = self.server.large_files[change["oid"]]
            elif line["key"] == "deletedFile":
                del files[change["path"]]
        sha = repo.commit(files)
        return {"commitOid": sha, "commitUrl": f"{self.server.url}/{name}/commit/{sha}"}


def _blob_id(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


_ROUTES = {
    "/api/repos/create": _Handler.create,
    rf"/api/spaces/{_ID}/hardware": _Handler.set_hardware,
    "/api/validate-yaml": lambda _: {},
    rf"/api/(model|space)s/{_ID}(?:/revision/([^/]+))?": _Handler.info,
    rf"/api/(model|space)s/{_ID}/tree/([^/]+)/?": _Handler.tree,
    rf"/api/(model|space)s/{_ID}/commit/([^/]+)": _Handler.commit,
    r"/api/.+/preupload/main": _Handler.upload_modes,
    r"/.+\.git/info/lfs/objects/batch": _Handler.lfs_batch,
    "/lfs": _Handler.lfs_upload,
    rf"/{_ID}/resolve/([^/]+)/(.+)": _Handler.download,
}
