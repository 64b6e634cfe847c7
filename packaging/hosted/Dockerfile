# `retort serve` for a platform that hosts containers. From the checkout's root:
#     docker build --file packaging/hosted/Dockerfile --tag retort-agent .
# BASE must be Debian 13.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS build
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        cmake dpkg-dev g++ ninja-build pkgconf python3-pip qt6-base-dev qt6-l10n-tools qt6-svg-dev qt6-tools-dev \
        qtkeychain-qt6-dev libarchive-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libcpp-httplib-dev \
        libdtl-dev libkf6syntaxhighlighting-dev libseccomp-dev libyaml-cpp-dev nlohmann-json3-dev
COPY . /source
WORKDIR /source
RUN cmake -S . -B /build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
    && cmake --build /build --target retort \
    && strip /build/bin/retort
# Names the packages of the libraries that the program loads.
RUN mkdir debian && touch debian/control \
    && dpkg-shlibdeps -O /build/bin/retort | sed 's/^shlibs:Depends=//' >/build/depends

FROM ${BASE}
COPY --from=build /build/depends /opt/depends
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get satisfy --yes --no-install-recommends \
        "$(cat /opt/depends)" "ca-certificates, libqt6sql6-sqlite, python3-venv, tini, tzdata" \
    && rm -rf /var/lib/apt/lists/* \
    && find / -xdev -type f -perm /6000 -exec chmod a-s {} +

# The interpreter of host mode, which gives up root before it runs anything.
COPY resources/guest/requirements.txt resources/guest/requirements.lock packaging/hosted/leave_root.py /opt/
RUN python3 -m venv /opt/python \
    && /opt/python/bin/python3 -m pip install --no-cache-dir --only-binary :all: \
        --requirement /opt/requirements.txt --constraint /opt/requirements.lock \
    && MPLCONFIGDIR=/var/cache/matplotlib /opt/python/bin/python3 -c "import matplotlib.font_manager" \
    && chmod -R a+rX /var/cache/matplotlib \
    && site=$(/opt/python/bin/python3 -c "import sysconfig; print(sysconfig.get_path('purelib'))") \
    && install --mode 644 /opt/leave_root.py "$site" \
    && echo "import leave_root" >"$site/0-leave-root.pth"

COPY --from=build /build/bin/retort /usr/local/bin/
COPY --from=build /build/bin/retort-ipython.zip /usr/local/libexec/retort/
COPY packaging/hosted/start.sh /opt/
ENV LANG=C.UTF-8 PORT=8088 LOCAL_CODEACT_PYTHON=/opt/python/bin/python3
EXPOSE 8088
ENTRYPOINT ["tini", "--", "bash", "/opt/start.sh"]
