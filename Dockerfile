FROM python:3.13-slim AS build
COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
RUN python -m venv /opt/minna \
    && /opt/minna/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/minna /opt/minna
RUN useradd --create-home minna && install -d -o minna /data
USER minna
ENV PATH=/opt/minna/bin:$PATH HF_HOME=/data/models MINNA_HOME=/data/home
WORKDIR /data
VOLUME /data
EXPOSE 6466
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:6466/healthz')"]
ENTRYPOINT ["minna"]
CMD ["serve", "--host", "0.0.0.0"]
