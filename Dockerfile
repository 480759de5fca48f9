# Untested: no image has been built from this file. See docs/running/deployment.md.
FROM python:3.11-slim-bookworm

# --build-arg EXTRAS=photos adds photo reading.
ARG EXTRAS=""
RUN case "$EXTRAS" in *photos*) \
        apt-get update && apt-get install -y --no-install-recommends \
            libgl1 libglib2.0-0 tesseract-ocr tesseract-ocr-rus tesseract-ocr-ukr \
        && rm -rf /var/lib/apt/lists/* ;; esac

WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY evaluator evaluator
COPY importers importers
RUN pip install --no-cache-dir -c constraints.txt ".${EXTRAS:+[$EXTRAS]}" \
    && useradd --create-home --home-dir /data mathmark \
    && chmod 700 /data

USER mathmark
WORKDIR /data
VOLUME /data
ENTRYPOINT ["mathmark"]
CMD ["run"]
