# Build from the repository's top folder: docker build -f deploy/Dockerfile -t roundcall .
FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.lock ./
RUN python -m venv /opt/roundcall && /opt/roundcall/bin/pip install --no-cache-dir -r requirements.lock
COPY pyproject.toml README.md LICENSE ./
COPY service service
COPY clients clients
RUN /opt/roundcall/bin/pip install --no-cache-dir --no-deps . && /opt/roundcall/bin/pip check

FROM python:3.11-slim
COPY --from=build /opt/roundcall /opt/roundcall
ENV PATH=/opt/roundcall/bin:$PATH
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=15s \
  CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz', timeout=4)"]
CMD ["roundcall", "serve", "--host", "0.0.0.0"]
