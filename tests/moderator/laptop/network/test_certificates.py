import ssl
from contextlib import suppress
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding
from cryptography.x509.oid import ExtendedKeyUsageOID

from moderator.laptop.network import certificates
from moderator.laptop.network.certificates import Certificates
from storage.folder import DataFolder


def on(data):
    return Certificates(data, DataFolder(data).keep_file)


def shake_hands(laptop, ip, *, name=None):
    """A real TLS handshake, in memory, by a tablet that trusts the issuer. Returns what it was shown."""
    tablet = ssl.create_default_context(cadata=laptop.issuer().public_bytes(Encoding.DER))
    tablet.verify_flags |= ssl.VERIFY_X509_STRICT
    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    client = tablet.wrap_bio(down, up, server_hostname=name or ip)
    server = laptop.context(ip).wrap_bio(up, down, server_side=True)
    for end in (client, server) * 3:
        with suppress(ssl.SSLWantReadError):
            end.do_handshake()
    return x509.load_der_x509_certificate(client.getpeercert(binary_form=True))


def test_one_issuer_follows_the_laptop_from_network_to_network(tmp_path):
    laptop = on(tmp_path)
    for ip in ("192.168.1.20", "10.0.0.7", "172.20.10.2", "169.254.3.4", "100.64.0.9"):
        assert shake_hands(laptop, ip).issuer == laptop.issuer().subject
    assert shake_hands(laptop, "127.0.0.1", name="localhost")


def test_the_server_certificate_meets_apples_rules(tmp_path):
    shown = shake_hands(on(tmp_path), "192.168.1.20")
    assert shown.signature_hash_algorithm.name == "sha256"
    assert shown.not_valid_after_utc - shown.not_valid_before_utc <= timedelta(days=825)
    usages = shown.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert list(usages) == [ExtendedKeyUsageOID.SERVER_AUTH]


def test_the_issuer_cannot_vouch_for_the_internet(tmp_path, monkeypatch):
    laptop = on(tmp_path)
    with pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree"):
        shake_hands(laptop, "203.0.113.5")
    names = x509.SubjectAlternativeName([x509.DNSName("example.com")])
    monkeypatch.setattr(certificates, "_names", lambda ip: names)
    with pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree"):
        shake_hands(laptop, "10.0.0.7", name="example.com")


def test_a_restart_shows_the_same_certificate_until_it_nears_its_end(tmp_path, monkeypatch):
    first = shake_hands(on(tmp_path), "10.0.0.7")
    assert shake_hands(on(tmp_path), "10.0.0.7") == first
    monkeypatch.setattr(certificates, "_RENEWED_BEFORE", timedelta(days=365))
    renewed = shake_hands(on(tmp_path), "10.0.0.7")
    assert renewed != first and renewed.issuer == first.issuer


@pytest.mark.parametrize("name", ["issuer.pem", "server-10.0.0.7.pem"])
def test_a_damaged_file_is_made_anew(tmp_path, name):
    first = shake_hands(on(tmp_path), "10.0.0.7")
    (tmp_path / name).write_text("")
    assert shake_hands(on(tmp_path), "10.0.0.7") != first
