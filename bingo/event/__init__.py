"""An event and its rules. It knows nothing of links or controls.

An event involves other people, who hold cards and win prizes. So it is changed only through
`apply`, which asks first before any change that would alter a card in someone's hand or the record.
"""
