"""The laptop's own issuer, and a server certificate from it for each address that the laptop has."""

import secrets
import ssl
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from moderator.laptop.network.addresses import local_name
from storage.atomic import write_atomically

_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "169.254.0.0/16", "127.0.0.0/8")
_ISSUER_LIFE = timedelta(days=3650)
# Apple refuses a server certificate that lasts more than 825 days.
_SERVER_LIFE = timedelta(days=365)
# A tablet that has been offline may have its clock behind.
_BACKDATED = timedelta(days=7)
_RENEWED_BEFORE = timedelta(days=7)


class _Identity(NamedTuple):
    key: ec.EllipticCurvePrivateKey
    certificate: x509.Certificate


class Certificates:
    """Calls block on the disk and may raise NotSaved. A file that is unreadable or stale is made anew."""

    def __init__(self, folder: Path, in_use: Callable[[Path], None]) -> None:
        """`in_use` is told of each file that is being served from."""
        self._folder = folder
        self._in_use = in_use
        self._issuer: _Identity | None = None
        self._contexts: dict[str, ssl.SSLContext] = {}

    def issuer(self) -> x509.Certificate:
        return self._authority().certificate

    def context(self, ip: str) -> ssl.SSLContext:
        if ip not in self._contexts:
            path = self._folder / f"server-{ip}.pem"
            # A browser remembers a click through its warning for one certificate, so keep to the same one.
            if not self._serves(path, ip):
                _write(path, _make_server(ip, self._authority()))
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            context.load_cert_chain(path)
            self._in_use(path)
            self._contexts[ip] = context
        return self._contexts[ip]

    def _authority(self) -> _Identity:
        if self._issuer is None:
            path = self._folder / "issuer.pem"
            self._issuer = _read(path) or _write(path, _make_issuer())
            self._in_use(path)
        return self._issuer

    def _serves(self, path: Path, ip: str) -> bool:
        if kept := _read(path):
            with suppress(ValueError, InvalidSignature):
                kept.certificate.verify_directly_issued_by(self.issuer())
                return any(extension.value == _names(ip) for extension in kept.certificate.extensions)
        return False


def _read(path: Path) -> _Identity | None:
    try:
        pem = path.read_bytes()
        key, certificate = load_pem_private_key(pem, None), x509.load_pem_x509_certificate(pem)
    except (OSError, ValueError):
        return None
    now = datetime.now(UTC)
    current = certificate.not_valid_before_utc <= now < certificate.not_valid_after_utc - _RENEWED_BEFORE
    return _Identity(key, certificate) if current and isinstance(key, ec.EllipticCurvePrivateKey) else None


def _write(path: Path, identity: _Identity) -> _Identity:
    secret = identity.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    write_atomically(path, secret + identity.certificate.public_bytes(Encoding.PEM))
    return identity


def _make_issuer() -> _Identity:
    key = ec.generate_private_key(ec.SECP256R1())
    # A tablet may trust the issuers of two laptops, and must be able to tell them apart.
    name = _name(f"Grand Emperor {secrets.token_hex(2).upper()}")
    permitted: list[x509.GeneralName] = [x509.DNSName("localhost"), x509.DNSName("local")]
    permitted += [x509.IPAddress(IPv4Network(network)) for network in _PRIVATE]
    draft = (
        _draft(name, key, _ISSUER_LIFE, issues=True)
        .issuer_name(name)
        .add_extension(x509.NameConstraints(permitted, None), critical=True)
    )
    return _Identity(key, draft.sign(key, SHA256()))


def _make_server(ip: str, issuer: _Identity) -> _Identity:
    key = ec.generate_private_key(ec.SECP256R1())
    draft = (
        _draft(_name("Grand Emperor console"), key, _SERVER_LIFE, issues=False)
        .issuer_name(issuer.certificate.subject)
        .add_extension(_names(ip), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(issuer.key.public_key()), False)
    )
    return _Identity(key, draft.sign(issuer.key, SHA256()))


def _draft(
    name: x509.Name, key: ec.EllipticCurvePrivateKey, life: timedelta, *, issues: bool
) -> x509.CertificateBuilder:
    start = datetime.now(UTC) - _BACKDATED
    usage = x509.KeyUsage(
        digital_signature=not issues,
        key_cert_sign=issues,
        crl_sign=issues,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + life)
        .add_extension(x509.BasicConstraints(ca=issues, path_length=0 if issues else None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )


def _name(common: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common)])


def _names(ip: str) -> x509.SubjectAlternativeName:
    names = [x509.IPAddress(IPv4Address(ip)), x509.DNSName("localhost")]
    if laptop := local_name():
        names.append(x509.DNSName(laptop))
    return x509.SubjectAlternativeName(names)
