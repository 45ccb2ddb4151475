# For Compose. The app is the last stage, which a plain `docker build` makes.
FROM caddy:2 AS proxy
COPY Caddyfile /etc/caddy/Caddyfile

FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/dominoes UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies first, so that a change to the app does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra server --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra server --no-editable

FROM python:3.12-slim
RUN useradd --uid 1000 dominoes && install -d -o dominoes -m 700 /data
COPY --from=build /opt/dominoes /opt/dominoes
ENV PATH=/opt/dominoes/bin:$PATH DOMINOES_DATA_DIR=/data PYTHONUNBUFFERED=1
USER dominoes
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["dominoes"]
CMD ["serve", "--host", "0.0.0.0"]
